// The real SDK and a real house, with a scripted model.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generateText, type ModelMessage, streamText, wrapLanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { House, Unavailable } from "memhouse";
import { type MemoryOptions, memoryMiddleware } from "memhouse/ai";
import { all, houseFor, json } from "./support.js";

const finished = {
  finishReason: { unified: "stop", raw: "stop" },
  usage: {
    inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 1, text: 1, reasoning: 0 },
  },
} as const;

function scripted(house: House, ending: "whole" | "cut" | "broken" = "whole", options?: MemoryOptions) {
  const inner = new MockLanguageModelV3({
    doGenerate: async () => ({ ...finished, content: [{ type: "text", text: "Noted." }], warnings: [] }),
    doStream: async () => ({
      stream: new ReadableStream({
        start(stream) {
          stream.enqueue({ type: "text-start", id: "1" });
          for (const delta of ["No", "ted."]) stream.enqueue({ type: "text-delta", id: "1", delta });
        },
        pull(stream) {
          if (ending === "broken") return stream.error(new Error("dropped"));
          if (ending === "whole") stream.enqueue({ type: "finish", ...finished });
          stream.close();
        },
      }),
    }),
  });
  return { inner, model: wrapLanguageModel({ model: inner, middleware: memoryMiddleware(house, options) }) };
}

/** Once all that was queued before has been applied. */
async function stored(house: House): Promise<string[]> {
  await (await house.observe("The end.", { conversation: "end" })).wait();
  return (await all(house.conversations.messages("default"))).map((message) => message.text);
}

test("what one call teaches, the next one knows", async () => {
  const house = await houseFor({ wait: true });
  const { inner, model } = scripted(house);
  assert.equal((await generateText({ model, prompt: "I live in Ghent." })).text, "Noted.");
  assert.equal(await streamText({ model, system: "Be brief.", prompt: "Get me a taxi." }).text, "Noted.");
  const [system, ...rest] = inner.doStreamCalls[0].prompt;
  assert.match(String(system.content), /^Be brief\.\n\n.*Ghent/s);
  assert.equal(rest.length, 1);
  assert.deepEqual(await stored(house), ["I live in Ghent.", "Noted.", "Get me a taxi.", "Noted."]);
});

test("each message of a growing chat is stored once, and its examples never", async () => {
  const house = await houseFor();
  const messages: ModelMessage[] = [
    { role: "user", content: "I live in Paris." },
    { role: "assistant", content: "J'habite à Paris." },
  ];
  for (const content of ["yes", "yes"]) {
    messages.push({ role: "user", content });
    messages.push(...(await generateText({ model: scripted(house).model, messages })).response.messages);
  }
  assert.deepEqual(await stored(house), ["yes", "Noted.", "yes", "Noted."]);
});

for (const ending of ["cut", "broken"] as const) {
  test(`of a stream that is ${ending}, only the user's words are stored`, async () => {
    const house = await houseFor();
    await streamText({
      model: scripted(house, ending).model,
      prompt: "What dose?",
      onError() {},
    }).consumeStream();
    assert.deepEqual(await stored(house), ["What dose?"]);
  });
}

test("a read-only token learns nothing, and that is no error", async () => {
  const house = await houseFor();
  const reader = await houseFor({ user: house.user }, true);
  const { model } = scripted(reader, "whole", { onError: (error) => assert.fail(String(error)) });
  await generateText({ model, prompt: "I live in Oslo." });
  assert.deepEqual(await stored(house), []);
});

test("with the house down, the chat goes on and the app is told", async () => {
  const errors: unknown[] = [];
  const down = new House({ user: "ada", fetch: async () => json({}, 502) });
  const { model } = scripted(down, "whole", { onError: (error) => errors.push(error) });
  assert.equal((await generateText({ model, prompt: "Hello." })).text, "Noted.");
  assert.deepEqual(
    errors.map((error) => error instanceof Unavailable),
    [true, true],
  );
});
