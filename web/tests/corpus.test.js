// The engine inside the built page gives the command line's figures, on every demo of the corpus.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { inProject } from "../tools/bundle.js";
import { CORPUS, folder, kzdem, PAGE } from "./harness.js";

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

function corpusDemos() {
  const all = readdirSync(inCorpus(""), { recursive: true, encoding: "utf8" });
  const demos = all.filter((path) => path.endsWith(".dem")).map(inCorpus);
  assert.ok(demos.length > 40);
  return demos;
}

test("every demo has the same analysis, or the same error", { skip }, () => {
  corpusDemos().forEach((path) => assertSameAnalysis(path));
});

/** The answers that `kzdem report` stores. @param {string} path */
function storedAnswers(path) {
  const report = join(folder, "one-answer.html");
  kzdem("report", path, "--no-map", "-o", report);
  const packed = /<script id="answers"[^>]*>([^<]*)/.exec(readFileSync(report, "utf8"))?.[1] ?? "";
  const all = gunzipSync(Buffer.from(packed, "base64"));
  /** @type {{question: any, value: any}[]} */
  const answers = JSON.parse(String(all.subarray(0, all.indexOf(10)))).answers;
  return (/** @type {string} */ ask) =>
    answers.find(({ question }) => question.ask === ask && (question.language ?? "en") === "en")?.value;
}

test("the terminal, the engine and a report give one result and one thing to change", { skip }, () => {
  let advised = 0;
  for (const path of corpusDemos()) {
    const { item, ask } = analysed(path);
    if (item.is === "refusal") continue;
    const [summary, change] = ["summary", "first_change"].map((topic) => ask({ ask: topic }).item.value);
    const stored = storedAnswers(path);
    const result = (/** @type {any} */ { figures, best, results }) => ({ figures, best, results });
    assert.deepEqual(result(stored("summary")), result(summary), path);
    assert.equal(stored("first_change")?.text, change?.text, path);

    // The terminal has a sentence where the page has its last figure, and nothing else of its own.
    let opening = kzdem(path, "--no-map").split("\n\n")[1].replace(/\s+/g, " ");
    const doubts = summary.doubts.map((/** @type {any} */ doubt) => doubt.text);
    const times = summary.is_timed ? ask({ ask: "run", depth: "whole" }).item.value.words.en.sentences : [];
    if (summary.is_timed) assert.deepEqual(stored("run").words.en.sentences, times, path);
    for (const said of [...summary.results, ...times, ...(change ? [`> ${change.text}`] : [])]) {
      assert.ok(opening.includes(said), `${path}: "${said}" is not in "${opening}"`);
      opening = opening.replace(said, "");
    }
    const rest = doubts
      .reduce((/** @type {string} */ text, /** @type {string} */ doubt) => text.replace(doubt, ""), opening)
      .trim();
    const lead =
      summary.best && ` ${summary.figures.at(-1).value} [^>]*\\(${summary.best.replace("-", " ")}\\b[^>]*$`;
    assert.match(rest, new RegExp(lead ?? "^$"), path);
    advised += change ? 1 : 0;
  }
  assert.ok(advised > 30, `only ${advised} demos had advice`);
});

test("the real run in its map has the same times and places", { skip }, () => {
  const [path, map] = ["replays/bkz_goldbhop_0_0_1_pure.dat", "maps/bkz_goldbhop.bsp"].map(inCorpus);
  const { contest, words } = analysed(path, map).ask({ ask: "run", depth: "whole" }).item.value;
  const { allowed_s, engine_s, places } = json("review", path, "--map", map);
  const values = (/** @type {any[]} */ all, /** @type {string} */ key) =>
    all.flatMap((one) => (one[key] === null ? [] : (+one[key]).toFixed(2)));
  assert.deepEqual(values(words.en.figures, "value"), [allowed_s.toFixed(2), engine_s.toFixed(2)]);
  assert.equal(contest.places.length, values(places, "seconds").length);
});

test("a demo in its map has the same analysis", { skip }, () => {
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
    const wanted = [jump.player, jump.lines.human.value, jump.lines.engine.value];
    const off = wanted.map((value, at) => Math.abs(value - ladder[at].amount));
    assert.ok(Math.max(...off) < 0.02, `${basename(path)}: ${wanted} are off by ${off}`);
    const texts = (/** @type {{text: string}[]} */ tips) => tips.map((tip) => tip.text);
    assert.deepEqual(texts(tips), texts(jump.tips));
  }
});
