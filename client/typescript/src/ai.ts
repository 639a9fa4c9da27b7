// A middleware for the Vercel AI SDK. It imports only the SDK's types.

import type { LanguageModelMiddleware } from "ai";
import { Forbidden } from "./errors.js";
import type { House } from "./house.js";

type Prompt = Parameters<NonNullable<LanguageModelMiddleware["transformParams"]>>[0]["params"]["prompt"];
type Said = { role: string; content: string; is_held?: boolean };

export interface MemoryOptions {
  /** The budget of the profile, and again of the context. Default: 500. */
  maxTokens?: number;
  /** With false, memory is added and nothing is stored. */
  observe?: boolean;
  /** Called when memory fails. The chat goes on unless this throws. Default: a warning on the console. */
  onError?: (error: unknown) => void;
}

// The house searches with at most 100,000 characters.
const HALF_A_QUESTION = 49_000;
const WHOLE = ["stop", "length", "tool-calls"];

/** Adds the user's profile and context to each call of a model, and then observes the exchange. */
export function memoryMiddleware(house: House, options: MemoryOptions = {}): LanguageModelMiddleware {
  const { maxTokens, onError = (error) => console.warn("Memhouse failed, and the chat goes on:", error) } =
    options;

  async function observe(prompt: Prompt, reply: string): Promise<void> {
    const turn = latestTurn(prompt);
    if (options.observe === false || !turn.length) return;
    try {
      await house.observe(reply ? [...turn, { role: "assistant", content: reply }] : turn);
    } catch (error) {
      // A read-only token learns nothing. One for another user has failed the reads already.
      if (!(error instanceof Forbidden)) onError(error);
    }
  }

  return {
    specificationVersion: "v3",

    async transformParams({ params }) {
      try {
        const texts = await Promise.all([
          house.profile({ max_tokens: maxTokens }),
          house.context(question(params.prompt), {
            max_tokens: maxTokens,
            profile_tokens: maxTokens,
            without_profile: true,
          }),
        ]);
        return { ...params, prompt: withMemory(params.prompt, texts.filter(Boolean).join("\n\n")) };
      } catch (error) {
        onError(error);
        return params;
      }
    },

    async wrapGenerate({ doGenerate, params }) {
      const result = await doGenerate();
      await observe(params.prompt, isWhole(result.finishReason) ? textOf(result.content, "") : "");
      return result;
    },

    async wrapStream({ doStream, params }) {
      const result = await doStream();
      const reader = result.stream.getReader();
      let reply = "";
      let isSpoiled = false;
      let observed: Promise<void> | undefined;
      // Of a stream that is dropped, only the user's words are stored.
      const end = (whole: boolean) => {
        observed ??= observe(params.prompt, whole ? reply : "");
        return observed;
      };
      const stream: typeof result.stream = new ReadableStream({
        async pull(controller) {
          const { done, value: part } = await reader.read().catch(async (error) => {
            await end(false);
            throw error;
          });
          if (part?.type === "text-delta") reply += part.delta;
          if (part?.type === "error") isSpoiled = true;
          if (part?.type === "finish") await end(!isSpoiled && isWhole(part.finishReason));
          if (!done) return controller.enqueue(part);
          await end(false);
          controller.close();
        },
        async cancel(reason) {
          await Promise.all([end(false), reader.cancel(reason)]);
        },
      });
      return { ...result, stream };
    },
  };
}

function isWhole(reason: { unified: string; raw?: string }): boolean {
  // Providers also say "other" of a stream that just stopped, and then have no reason of the model's.
  return WHOLE.includes(reason.unified) || (reason.unified === "other" && Boolean(reason.raw));
}

function textOf(content: string | readonly { type: string; text?: string }[], between = "\n\n"): string {
  if (typeof content === "string") return content;
  return content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join(between);
}

/** Where the user's last message, and those of theirs directly before it, start and end. */
function latest(prompt: Prompt): [number, number] {
  const end = prompt.findLastIndex(({ role }) => role === "user") + 1;
  return [prompt.findLastIndex(({ role }, number) => number < end && role !== "user") + 1, end];
}

function question(prompt: Prompt): string {
  const text = prompt
    .slice(...latest(prompt))
    .map(({ content }) => textOf(content))
    .join("\n\n");
  const isLong = text.length > 2 * HALF_A_QUESTION;
  const cut = isLong ? `${text.slice(0, HALF_A_QUESTION)}\n\n${text.slice(-HALF_A_QUESTION)}` : text;
  return cut.replace(/\p{Surrogate}/gu, "");
}

/** Not the history, which may hold made-up examples, old news, and half a reply from a dropped stream. */
function latestTurn(prompt: Prompt): Said[] {
  const [start, end] = latest(prompt);
  const said: Said[] = prompt.slice(0, end).map(({ role, content }) => ({ role, content: textOf(content) }));
  const turn = said.splice(start);
  const isFirst = !said.some(({ role }) => role === "user");
  // A greeting may be the question that the first message answers.
  if (isFirst) return [...said.filter(({ role }) => role === "assistant").slice(-1), ...turn];
  // Alone, a second "yes" in a row would be taken for the first one, sent again.
  const other = said.findLastIndex(({ role, content }) => role === "user" && content !== turn[0]?.content);
  const same = said.findIndex(({ role }, number) => number > other && role === "user");
  // A held reply is never stored. It only says which question the next message answers.
  const before = same < 0 ? [] : said.slice(same);
  return [...before.map((each) => ({ ...each, is_held: each.role === "assistant" })), ...turn];
}

/** It joins the system message, since many chat templates take only one, and only first. */
function withMemory(prompt: Prompt, memory: string): Prompt {
  if (!memory) return prompt;
  const [first, ...rest] = prompt;
  return first?.role === "system"
    ? [{ ...first, content: `${first.content}\n\n${memory}` }, ...rest]
    : [{ role: "system", content: memory }, ...prompt];
}
