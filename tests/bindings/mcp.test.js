// `whydoku mcp`, driven by the official TypeScript client.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { EASY, ESCARGOT, PROGRAM, PROJECT, SPARSE, cases } from "./support.js";

/** @param {string[]} options */
async function connect(...options) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: PROGRAM, args: ["mcp", ...options] }));
  after(() => client.close());
  return client;
}

const client = await connect();

const { tools } = await client.listTools();

/** Clients usually allow a result 25,000 tokens, and a token of JSON is over two bytes. */
const MOST_BYTES = 50_000;

/**
 * @param {string} name
 * @param {Record<string, unknown>} request
 * @returns {Promise<any>}
 */
function use(name, request, by = client) {
  return by.callTool({ name, arguments: request });
}

/** @param {unknown} value */
function bytes(value) {
  return Buffer.byteLength(JSON.stringify(value));
}

/**
 * A call as a model makes it: it keeps to the tool's schema, and the result must fit.
 * @param {string} name
 * @param {Record<string, unknown>} request
 */
async function ask(name, request) {
  const schema = {
    ...tools.find((tool) => tool.name === name)?.inputSchema,
    additionalProperties: false,
  };
  const { errorMessage } = new AjvJsonSchemaValidator().getValidator(/** @type {any} */ (schema))(
    request,
  );
  assert.equal(errorMessage, undefined);
  const { structuredContent, content, isError } = await use(name, request);
  const [{ text }, image] = content;
  assert.ok(!isError, text);
  assert.ok(bytes(structuredContent) + Buffer.byteLength(text) < MOST_BYTES, name);
  return image ? { ...structuredContent, image } : structuredContent;
}

/**
 * Every page of a reply, found by doing what each says.
 * @param {string} name
 * @param {Record<string, unknown>} request
 * @returns {Promise<any[]>}
 */
async function pages(name, request) {
  const page = await ask(name, request);
  const more = page.notices?.find((/** @type {any} */ { code }) => code === "more");
  if (!more) return [page];
  const next = JSON.parse(`{${more.text.match(/"\w+": \d+/g)}}`);
  return [page, ...(await pages(name, { ...request, ...next }))];
}

/** @param {{ mimeType: string, data: string }} image */
function isPng({ mimeType, data }) {
  return mimeType === "image/png" && atob(data).startsWith("\x89PNG");
}

/** @param {string} uri */
async function read(uri, by = client) {
  const [contents] = (await by.readResource({ uri })).contents;
  return contents && "text" in contents ? contents.text : "";
}

test("every command is a tool, described for a tutor", () => {
  const commands = new Set(cases().map(({ command }) => command));
  assert.deepEqual(new Set(tools.map(({ name }) => name)), commands);
  const hint = tools.find(({ name }) => name === "hint");
  assert.match(hint?.description ?? "", /one level at a time.*Never invent/);
  assert.ok(hint?.inputSchema.properties?.level);
  assert.match(client.getInstructions() ?? "", /Call `check` before/);
});

test("the tools' definitions are short, and in the subset that every vendor accepts", () => {
  assert.ok(bytes(tools) < 25_000, `${bytes(tools)} bytes`);
  const keywords = /^(type|description|enum|minimum|maximum|items|properties|required)$/;
  /** @param {any} schema */
  function assertPlain(schema) {
    Object.keys(schema).forEach((keyword) => assert.match(keyword, keywords));
    assert.match(schema.type, /^(string|integer|number|boolean|array|object)$/);
    if (schema.type === "array") assertPlain(schema.items);
    if (schema.type === "object") Object.values(schema.properties).forEach(assertPlain);
  }
  for (const { inputSchema } of tools) {
    assertPlain(inputSchema);
    assert.ok(new AjvJsonSchemaValidator().getValidator(/** @type {any} */ (inputSchema)));
  }
});

test("a whole lesson is taught within a client's limits", async () => {
  assert.match((await ask("learn", { technique: "pointing" })).markdown, /^# Pointing/);
  const exercise = await ask("practice", { technique: "pointing", from_start: true, seed: 1 });
  const game = { input: exercise.givens, moves: "" };
  assert.ok(isPng((await ask("picture", game)).image));

  // The pupil slips, is told, and takes it back.
  const index = exercise.givens.indexOf(".");
  const cell = `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
  game.moves = `${cell}=${(exercise.solution[index] % 9) + 1}`;
  assert.equal((await ask("check", game)).mistakes[0].cell, cell);
  game.moves += ` ${cell}=0`;
  assert.deepEqual((await ask("check", game)).mistakes, []);

  const hints = [];
  for (const level of [1, 2, 3, 4]) hints.push(await ask("hint", { ...game, level, draw: 1 }));
  assert.ok(hints.every(({ image }) => isPng(image)));
  assert.notEqual(hints[0].image.data, hints[3].image.data);
  assert.ok((await ask("why", { ...game, cell })).steps.length > 0);

  for (
    let hint = hints[3];
    hint.kind !== "solved";
    hint = await ask("hint", { ...game, level: 4 })
  ) {
    const [{ cell, digit }] = hint.steps.at(-1).place;
    const move = `${cell}=${digit}`;
    assert.equal((await ask("check", { ...game, move })).verdict, "follows");
    game.moves += ` ${move}`;
  }
  assert.equal((await ask("board", game)).grid, exercise.solution);
  const judged = (await pages("review", game)).flatMap(({ moves = [] }) => moves);
  assert.equal(judged.length, game.moves.split(" ").length);
  assert.equal(judged[0].verdict, "wrong");
  assert.ok(await ask("course", {}));
});

test("moves may strike candidates, but not change a given", async () => {
  const board = await ask("board", { input: SPARSE, moves: "f8=1 r1c2-9" });
  assert.deepEqual([board.grid[68], board.candidates[1]], ["1", "167"]);
  assert.doesNotMatch((await ask("check", { input: SPARSE, moves: "r1c2-9" })).text, /tidy/);
  const { mistakes } = await ask("check", { input: SPARSE, moves: "r1c2-1" });
  assert.deepEqual(mistakes, [{ kind: "erased-candidate", cell: "r1c2", digit: 1 }]);
  for (const moves of ["r1c1=5", "pass"]) {
    assert.ok((await use("hint", { input: SPARSE, moves })).isError, moves);
  }
});

test("with moves, an input keeps its id and its notices", async () => {
  const input = `id,puzzle,attempt\nAnn,${SPARSE},${SPARSE}`;
  const [before, after] = [
    await ask("check", { input }),
    await ask("check", { input, moves: "f8=1" }),
  ];
  assert.equal(after.id, "Ann");
  assert.deepEqual(after.notices, before.notices);
});

test("print gives its pages unasked", async () => {
  assert.match((await use("print", { input: SPARSE })).content[0].text, /^<!doctype html>/i);
});

test("a long reply comes in pages, which lose nothing", async () => {
  assert.ok(bytes(await use("steps", { input: SPARSE })) < 20_000);
  const request = { input: SPARSE, techniques: "basic,aic" };
  const listed = (await pages("steps", request)).flatMap(({ available }) => available);
  const { available } = (await use("steps", { ...request, omit: "" })).structuredContent;
  const text = (/** @type {any[]} */ steps) => steps.map((step) => step.text ?? "").join("");
  assert.equal(text(listed), text(available));

  const nets = { input: ESCARGOT, lang: "zh-Hant" };
  const trace = await pages("explain", nets);
  const { steps } = (await use("explain", { ...nets, omit: "" })).structuredContent;
  assert.equal(text(trace.flatMap((page) => page.steps)), text(steps));
  assert.equal(trace.at(-1).status, "solved");
  assert.equal((await ask("verify", { input: JSON.stringify(trace[0]) })).valid, true);
  assert.ok((await use("explain", { ...nets, page: trace.length + 1 })).isError);

  const sheets = await pages("practice", { technique: "pointing", count: 24 });
  assert.match(sheets[0].notices[0].text, /"page": 2 and "seed": \d+/);
  assert.equal(sheets.flatMap(({ replies }) => replies).length, 24);
});

test("text that is longer than a page is cut and goes on", async () => {
  const request = { input: EASY, format: "html", lang: "zh-Hans" };
  const whole = (await use("explain", { ...request, omit: "" })).content[0].text;
  const [first, more] = (await use("explain", request)).content;
  const [second] = (await use("explain", { ...request, page: 2 })).content;
  assert.match(more.text, /"page": 2/);
  assert.ok(second.text && whole.startsWith(first.text + second.text));
});

test("our own trace is sound, and one without proofs is not called false", async () => {
  const verify = async (/** @type {unknown} */ trace) =>
    (await ask("verify", { input: JSON.stringify(trace) })).valid;
  assert.equal(await verify(await ask("explain", { input: SPARSE })), true);
  assert.equal(await verify(await ask("hint", { input: SPARSE, level: 4 })), null);
});

test("in full, replies are the command line's", async () => {
  for (const { command, request, expected } of cases()) {
    const { structuredContent, content, isError } = await use(command, { ...request, omit: "" });
    const reply = structuredContent?.replies ?? structuredContent ?? content[0].text;
    assert.deepEqual(reply, expected, command);
    assert.equal(isError, Boolean(expected.error));
  }
});

test("by default, replies are short", async () => {
  const { structuredContent, content } = await use("hint", { input: SPARSE, level: 4, omit: null });
  const [step] = structuredContent.steps;
  assert.deepEqual(step.place, [{ cell: "r8c6", digit: 1 }]);
  assert.deepEqual([step.proof, step.highlights, step.message], [undefined, undefined, undefined]);
  assert.deepEqual(JSON.parse(content[0].text), structuredContent);
  const lesson = (await use("learn", { technique: "x-wing" })).structuredContent;
  assert.ok(lesson.markdown && !lesson.html);
});

test("a model is told what is wrong with its request", async () => {
  const { isError, content } = await use("hint", { input: SPARSE, levle: 2 });
  assert.ok(isError);
  assert.match(content[0].text, /bad-request.*levle/);
  assert.ok((await use("practice", { level: "easy", count: 1000 })).isError);
  await assert.rejects(use("serve", {}), /explain, solve/);
});

test("no file is read", async () => {
  const path = join(PROJECT, "puzzle.txt");
  writeFileSync(path, EASY);
  assert.ok((await use("solve", { input: path })).isError);
  assert.ok((await use("check", { input: EASY, entries: path })).isError);
  await assert.rejects(read(`file://${path}`), /A lesson is at/);
});

test("lessons are resources", async () => {
  const { resources } = await client.listResources();
  const { techniques } = (await use("learn", {})).structuredContent;
  assert.equal(resources.length, techniques.length);
  assert.match(await read(resources.find(({ name }) => name === "x-wing")?.uri ?? ""), /^# X-Wing/);
  assert.match(await read("whydoku://lessons/swordfish/zh-Hans"), /剑鱼/);
  await assert.rejects(read("whydoku://lessons/swordfish/fr"));
});

test("the program's options are the tools' defaults", async () => {
  const chinese = await connect("--lang", "zh-Hans");
  const text = async (options = {}) =>
    (await use("hint", { input: SPARSE, ...options }, chinese)).structuredContent.text;
  assert.match(await text(), /宫/);
  assert.match(await text({ lang: "en" }), /box/i);
  assert.match(await read("whydoku://lessons/swordfish", chinese), /剑鱼/);
});

test("long work holds nothing up, and can be cancelled", async () => {
  const controller = new AbortController();
  const request = { name: "explain", arguments: { input: `${ESCARGOT}\n`.repeat(100) } };
  const long = client.callTool(request, undefined, { signal: controller.signal });
  assert.equal((await use("hint", { input: EASY })).structuredContent.kind, "step");
  controller.abort();
  await assert.rejects(long);
  assert.equal((await use("solve", { input: EASY })).structuredContent.status, "solved");
});

test("it ends quietly with its input", () => {
  const { status, stdout, stderr } = spawnSync(PROGRAM, ["mcp"], { input: "", encoding: "utf8" });
  assert.deepEqual([status, stdout, stderr], [0, "", ""]);
});
