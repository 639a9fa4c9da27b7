// Run by tests/typescript, against the packed package and a real house.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Forbidden,
  House,
  InvalidInput,
  NotFound,
  SetupError,
  Unauthorized,
  Unavailable,
  WaitTimeout,
} from "memhouse";
import { all, houseFor, json, newUser } from "./support.js";

test("it learns from a chat, and gives it back for a prompt", async () => {
  const house = await houseFor();
  const photo = { type: "file", data: new Uint8Array(9_000_000) };
  const receipt = await house.observe([
    { role: "user", content: [{ type: "text", text: "I live in Ghent." }, photo] },
    { role: "assistant", content: "A fine town." },
  ]);
  const outcome = await receipt.wait();
  assert.deepEqual([outcome.count, outcome.replies, outcome.learned[0].value], [1, 1, "Ghent"]);
  assert.deepEqual(await house.receipt(receipt.id).poll(), outcome);
  assert.match(await house.profile(), /Ghent/);
  await (await house.pin(outcome.learned[0].id)).wait();
  assert.match(await house.context("Where do I live?"), /Ghent/);
  assert.equal((await house.why("Where do I live?")).text, await house.context("Where do I live?"));
  assert.match((await house.recall("Ghent", { kinds: ["fact"] }))[0].text, /Ghent/);
  assert.ok((await (await house.forgetAbout("Ghent")).wait()).forgotten.length);
  assert.deepEqual(await house.facts.get("city"), []);
});

test("each kind of memory is stored and read", async () => {
  const house = await houseFor({ wait: true, agent: "tutor", conversation: "c1" });
  await house.facts.remember("city", "Tartu", { at: new Date("2020-01-01T00:00:00Z") });
  await house.facts.remember("city", "Ghent");
  const [earlier] = await house.facts.get("city", { as_of: new Date("2021-01-01T00:00:00Z") });
  assert.deepEqual([earlier.value, earlier.agent, earlier.conversation], ["Tartu", "tutor", "c1"]);
  const { changes } = await house.preview("facts.retract", { key: "city", value: "Ghent" });
  assert.deepEqual(changes.map((change) => change.action).sort(), ["ended", "restored"]);
  await house.facts.retract("city", "Ghent");
  assert.deepEqual(
    (await all(house.facts.list())).map((fact) => fact.value),
    ["Tartu"],
  );
  await house.places.save("gym", { lat: 51.05, lon: 3.72 });
  assert.equal((await house.places.near(51.05, 3.73, { km: 2 }))[0].name, "gym");
  assert.equal(await house.places.get("office"), null);
  await house.contacts.save("Zoë Ng", { emails: ["zoe@example.org"] });
  assert.equal((await house.contacts.find("zoe@example.org"))[0].contact.name, "Zoë Ng");
  await house.system.set("state", { step: null });
  assert.deepEqual([await house.system.get("state"), await house.system.get("none", 7)], [{ step: null }, 7]);
  await house.discoveries.note("The café shuts at six.");
  assert.equal((await all(house.discoveries.list({ contains: "café" }))).length, 1);
  assert.deepEqual(
    (await all(house.conversations.list())).map((each) => each.id),
    ["c1"],
  );
});

test("a project's erase leaves the rest", async () => {
  const user = newUser();
  const [general, web] = [new House({ user, wait: true }), new House({ user, wait: true, project: "web" })];
  await general.discoveries.note("Lunch is at noon.");
  await web.discoveries.note("We deploy on Fridays.");
  assert.deepEqual(
    (await general.projects()).map((each) => each.name),
    ["web"],
  );
  await web.erase();
  assert.deepEqual(
    (await all(general.discoveries.list())).map((each) => each.text),
    ["Lunch is at noon."],
  );
});

test("a batch goes in parts, and a list in pages", async () => {
  const house = await houseFor({ wait: true });
  const numbers = Array.from({ length: 201 }, (_, number) => number);
  await house.submitMany(
    numbers.map((value) => ({ task: "system.set", fields: { key: `k${value}`, value } })),
  );
  await house.batch((bulk) => bulk.system.delete("k0"));
  const values = (await all(house.system.list({ limit: 70 }))).map((entry) => entry.value);
  assert.deepEqual(new Set(values), new Set(numbers.slice(1)));
});

test("after a lost reply a write lands once, and a token is not made twice", async () => {
  const sent: string[] = [];
  const losing: typeof fetch = async (url, request) => {
    const response = await fetch(url, request);
    const isFirst = !sent.includes(String(url));
    sent.push(String(url));
    if (isFirst) throw new TypeError("fetch failed");
    return response;
  };
  const house = new House({ user: newUser(), fetch: losing });
  assert.equal((await (await house.facts.remember("city", "Ghent")).wait()).status, "created");
  assert.equal(sent.filter((url) => url.endsWith("facts/remember")).length, 2);
  await (await house.facts.remember("name", "Ada")).wait();
  assert.equal((await house.facts.get("city"))[0].times_confirmed, 1);
  await assert.rejects(house.tokens.create(), Unavailable);
  assert.equal((await house.tokens.list()).length, 1);
});

test("errors have the Python client's classes", async () => {
  const house = await houseFor();
  await assert.rejects(house.facts.remember(" ", "x"), { name: "InvalidInput", message: /^key/ });
  for (const value of [Number.NaN, new Set([1]), new Date(Number.NaN), 1n, "x".repeat(8_000_001)]) {
    await assert.rejects(house.system.set("key", { value }), InvalidInput);
  }
  await assert.rejects(house.receipt("a".repeat(32)).poll(), NotFound);
  await assert.rejects(house.read("profile", { user: "another" }), Forbidden);
  await assert.rejects(new House({ user: "ada", token: "wrong" }).profile(), Unauthorized);
  await assert.rejects(new House().profile(), InvalidInput);
  assert.throws(() => new House({ url: "localhost:8765" }), SetupError);
});

test("an outage is never an empty answer, and a wait outlasts one", async () => {
  const down = new House({
    user: "ada",
    fetch: async () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
  });
  await assert.rejects(all(down.facts.list()), Unavailable);
  await assert.rejects(down.callTool("recall", { query: "city" }), Unavailable);
  assert.equal((await down.health()).ok, false);

  const answers = [
    json({ error: "Unavailable", message: "Down." }, 503),
    json({ outcome: { status: "created" } }),
  ];
  const back = new House({ user: "ada", fetch: async () => answers.shift() ?? json({ outcome: null }) });
  assert.equal((await back.receipt("one").wait()).status, "created");
  await assert.rejects(back.receipt("two").wait(0), WaitTimeout);
});

test("the operator's calls need no user", async () => {
  const operator = new House();
  assert.equal((await operator.concepts.resolve("home town")).matched, true);
  assert.ok((await operator.health()).checks.length > 1);
});

test("a model's tool calls run in the house", async () => {
  const house = await houseFor({ agent: "tutor" });
  assert.match(
    await house.callTool("remember_fact", '{"key": "city", "value": "Ghent", "at": null}'),
    /^(Stored|Queued)/,
  );
  await (await house.facts.remember("name", "Ada")).wait();
  assert.equal((await house.facts.get("city"))[0].agent, "tutor");
  assert.match(await house.callTool("remember_fact", { key: "city" }), /^Error: value/);
  const { token } = await new House({ user: house.user }).tokens.create({ read_only: true });
  await assert.rejects(
    new House({ user: house.user, token }).callTool("forget", { id: "fact_1" }),
    Forbidden,
  );
  await assert.rejects(new House({ user: "another", token }).callTool("get_profile"), Forbidden);
});
