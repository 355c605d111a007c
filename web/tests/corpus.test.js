// The engine inside the built page gives the command line's figures, on every demo of the corpus.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { inProject } from "../tools/bundle.js";
import { CORPUS, kzdem, PAGE } from "./harness.js";

const packed = /<script id="engine"[^>]*>([^<]*)/.exec(readFileSync(PAGE, "utf8"))?.[1] ?? "";
const module = new WebAssembly.Module(gunzipSync(Buffer.from(packed, "base64")));
const skip = !CORPUS && "needs KZDEM_CORPUS";

/** A new engine, as a function from an order to its last reply. All of them are added to `replies`. */
function start(replies = /** @type {{item: any, bytes: Buffer}[]} */ ([])) {
  const view = (/** @type {number} */ at, /** @type {number} */ length) =>
    Buffer.from(engine.memory.buffer, at >>> 0, length);
  /** @param {number[]} places */
  const send = (...[json, jsonLength, bytes, length]) =>
    replies.push({
      item: JSON.parse(String(view(json, jsonLength))),
      bytes: Buffer.from(view(bytes, length)),
    });
  /** @type {any} */
  const imports = { kzdem: { send } };
  for (const { module: group, name } of WebAssembly.Module.imports(module))
    (imports[group] ??= {})[name] ??= assert.fail;
  /** @type {any} */
  const engine = new WebAssembly.Instance(module, imports).exports;
  return (/** @type {object} */ order, file = Buffer.alloc(0)) => {
    const json = Buffer.from(JSON.stringify(order));
    json.copy(view(engine.reserve_order(json.length), json.length));
    file.copy(view(engine.reserve_file(file.length), file.length));
    engine.obey();
    return replies[replies.length - 1];
  };
}

/** @param {string} path @param {string} [map] */
function analysed(path, map) {
  const tell = start();
  if (map) tell({ do: "take_map", name: map }, readFileSync(map));
  const { item } = tell({ do: "analyse", name: path, demo: 1 }, readFileSync(path));
  return {
    item,
    ask: (/** @type {object} */ question) => tell({ do: "answer", question: { demo: 1, ...question } }),
  };
}

/** @param {string[]} args */
function json(...args) {
  try {
    return JSON.parse(kzdem(...args, "--json"));
  } catch (/** @type {any} */ error) {
    return JSON.parse(error.stdout);
  }
}

/** @param {string} path @param {string} [map] */
function assertSameAnalysis(path, map) {
  const { item, ask } = analysed(path, map);
  const wanted = json(path, ...(map ? ["--map", map] : ["--no-map"]));
  if (wanted.error) return assert.equal(item.cause?.en, wanted.error, path);
  const { bytes } = ask({ ask: "file", kind: "json", stretch: [0, 0], dark: false });
  assert.deepEqual(JSON.parse(String(bytes)), wanted, path);
}

test("the engine unpacks each kind of archive", () => {
  for (const name of readdirSync(inProject("tests/archives"))) {
    const replies = /** @type {{item: any, bytes: Buffer}[]} */ ([]);
    const path = inProject(`tests/archives/${name}`);
    start(replies)({ do: "unpack", name: path, is_found: false }, readFileSync(path));
    const demos = replies.filter(({ item }) => item.is === "demo");
    const wanted = kzdem("info", path, "--json")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      demos.map(({ item }) => [item.name, item.map]),
      wanted.map(({ file, demo }) => [file, demo.map]),
    );
    assert.ok(demos.every(({ bytes }) => String(bytes.subarray(0, 6)) === "HLDEMO"));
  }
});

const inCorpus = (/** @type {string} */ path) => join(CORPUS ?? "", path);

test("every demo has the same analysis, or the same error", { skip }, () => {
  const demos = readdirSync(inCorpus(""), { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".dem"),
  );
  assert.ok(demos.length > 40);
  demos.forEach((path) => assertSameAnalysis(inCorpus(path)));
});

test("so has a demo in its map", { skip }, () => {
  for (const [demo, map] of [
    ["simulated/surf_egypt", "surf_egypt"],
    ["simulated/surf_ski_2", "surf_ski_2"],
    ["labelled/dust2_duck", "de_dust2"],
  ]) {
    assertSameAnalysis(inCorpus(`${demo}.dem`), inCorpus(`maps/${map}.bsp`));
  }
});

test("the real demos' best jumps have the same best lines and tips", { skip }, () => {
  for (const name of readdirSync(inCorpus("kz"))) {
    const path = inCorpus(`kz/${name}`);
    const { ask } = analysed(path);
    const part = ask({ ask: "summary" }).item.value.best;
    const { ladder, tips } = ask({ ask: "optimum", part, objective: "distance" }).item.value;
    const [jump] = json("compare", path, "--no-map", "--jump", part.replace("jump-", "")).jumps;
    const wanted = [jump.player, jump.lines.human.value, jump.lines.engine.value, jump.bound];
    const off = wanted.map((value, at) => Math.abs(value - ladder[at].amount));
    assert.ok(Math.max(...off) < 0.02, `${basename(path)}: ${wanted} are off by ${off}`);
    const texts = (/** @type {{text: string}[]} */ tips) => tips.map((tip) => tip.text);
    assert.deepEqual(texts(tips), texts(jump.tips));
  }
});
