// JSON.stringify turns NaN into null and a Set into {}, which the house would store without a word.

import { InvalidInput } from "./errors.js";

// Under these names, chat messages carry images and files.
const ATTACHED = new Set(["data", "image", "url", "image_url", "file_data"]);

export function toJson(fields: unknown): string {
  return stringified(fields, (_, value) => value);
}

/** A transcript without the bytes of its attachments, which the house would drop. */
export function withoutAttachments(messages: unknown): unknown {
  const listed = typeof messages === "object" && messages && Symbol.iterator in messages;
  const text = stringified(
    listed ? [...(messages as Iterable<unknown>)] : (messages ?? null),
    (name, value) => {
      if (isBinary(value) || (ATTACHED.has(name) && typeof value === "string")) return "";
      // Only a tool's arguments or its result can hold these, and neither is stored.
      return problemWith(value) ? null : value;
    },
  );
  return JSON.parse(text);
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

function stringified(fields: unknown, replace: (name: string, value: unknown) => unknown): string {
  try {
    return JSON.stringify(fields, function (this: Record<string, unknown>, name, converted) {
      // `converted` has been through `toJSON`, which makes null of an invalid Date and an object of a Buffer.
      const given = this[name];
      const value = replace(name, problemWith(given) ? given : converted);
      const problem = problemWith(value);
      if (problem) throw new InvalidInput(`${name}: ${problem}`);
      return value;
    });
  } catch (error) {
    if (error instanceof InvalidInput) throw error;
    throw new InvalidInput("the request must be JSON, with no cycle in it", { cause: error });
  }
}

function isBinary(value: unknown): boolean {
  return value instanceof ArrayBuffer || ArrayBuffer.isView(value);
}

function problemWith(value: unknown): string | undefined {
  if (typeof value === "number" && !Number.isFinite(value)) return "must be a finite number";
  if (value instanceof Date && Number.isNaN(value.getTime())) return "is an invalid Date";
  const isOpaque =
    value instanceof Map || value instanceof Set || value instanceof Promise || isBinary(value);
  if (isOpaque || ["bigint", "function", "symbol"].includes(typeof value)) {
    return `must be JSON, but is a ${Object(value).constructor.name}`;
  }
  return undefined;
}
