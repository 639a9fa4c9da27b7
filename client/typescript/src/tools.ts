// The assistant's tools, in the shape that each provider takes.

import { InvalidInput } from "./errors.js";
import { TOOLS } from "./generated/tools.js";

type Named = { name: string; description: string };
type Parameters = {
  type: "object";
  properties: Record<string, Record<string, unknown>>;
  required: string[];
};

export interface ToolShapes {
  openai: { type: "function"; function: Named & { parameters: Parameters; strict?: boolean } };
  "openai-responses": Named & { type: "function"; parameters: Parameters; strict: boolean };
  anthropic: Named & { input_schema: Parameters };
  gemini: { functionDeclarations: (Named & { parameters?: Parameters })[] };
}

export function toolsFor<Provider extends keyof ToolShapes>(provider: Provider, strict?: boolean) {
  if (!Object.hasOwn(TOOLS, provider)) {
    throw new InvalidInput(`provider: must be one of ${Object.keys(TOOLS).join(", ")}`);
  }
  if (strict && !provider.startsWith("openai")) throw new InvalidInput("strict: is for OpenAI's shapes");
  let tools = TOOLS[provider];
  // OpenAI's two shapes hold the same functions. Those for the Responses API are the strict ones.
  if (provider === "openai" && strict) {
    const functions = TOOLS["openai-responses"] as ToolShapes["openai-responses"][];
    tools = functions.map(({ type, ...rest }) => ({ type, function: rest }));
  } else if (provider === "openai-responses" && strict === false) {
    const functions = TOOLS.openai as ToolShapes["openai"][];
    tools = functions.map((tool) => ({ type: tool.type, ...tool.function, strict }));
  }
  // Some libraries change the schemas that they are given.
  return structuredClone(tools) as ToolShapes[Provider][];
}
