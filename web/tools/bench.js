// Times the built page from a drop to its result, on the corpus's 20.23 run, on that repeated for 50 minutes,
// and on its server replay with the map.
// Usage: KZDEM_CORPUS=... npm run bench [-- firefox]
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CORPUS, folder, launch, PAGE, SIZES, Visit } from "../tests/harness.js";

const LONG_S = 50 * 60;
/** What a player takes to find a file. The page starts its engine meanwhile. */
const IDLE_MS = 2000;
const [HEADER_BYTES, ENTRY_BYTES, LAST_RECORD_BYTES] = [544, 92, 9];

/** The length of the record at `at`, whose first byte is its type. @param {Buffer} file @param {number} at */
function recordLength(file, at) {
  const sized = (/** @type {number} */ before, after = 0) =>
    9 + before + 4 + file.readInt32LE(at + 9 + before) + after;
  const fixed = { 2: 9, 3: 73, 4: 41, 5: 9, 6: 93, 7: 17 }[file[at]];
  return fixed ?? (file[at] === 8 ? sized(4, 16) : file[at] === 9 ? sized(0) : sized(464));
}

/** The demo with its playback repeated until it lasts `seconds`. @param {Buffer} file @param {number} seconds */
function repeated(file, seconds) {
  const directory = file.readInt32LE(HEADER_BYTES - 4);
  const entry = directory + 4 + ENTRY_BYTES;
  const start = file.readInt32LE(entry + 84);
  const records = /** @type {number[]} */ ([]);
  let end = start;
  for (; file[end] !== 5; end += recordLength(file, end)) records.push(end - start);
  const last = start + records[records.length - 1];
  const [lengthS, frames] = [file.readFloatLE(last + 1), file.readInt32LE(last + 5) + 1];
  const copies = Array.from({ length: Math.ceil(seconds / lengthS) }, (_, copy) => {
    const bytes = Buffer.from(file.subarray(start, end));
    for (const at of records) {
      bytes.writeFloatLE(bytes.readFloatLE(at + 1) + copy * lengthS, at + 1);
      bytes.writeInt32LE(bytes.readInt32LE(at + 5) + copy * frames, at + 5);
    }
    return bytes;
  });
  const long = Buffer.concat([file.subarray(0, start), ...copies, file.subarray(end)]);
  const added = long.length - file.length;
  long.writeInt32LE(directory + added, HEADER_BYTES - 4);
  long.writeFloatLE(copies.length * lengthS, entry + added + 76);
  long.writeInt32LE(end - start + added + LAST_RECORD_BYTES, entry + added + 88);
  return long;
}

/** What shows that each answer is there. A search's end is the end of its progress bar. */
const SIGNS = {
  result: ".figures-row b",
  "first places": ".gap",
  places: ".run-times:not(.early) .gap",
  "whole search": ".lead:not(:has(.searching)) .gap",
};

/** When each sign first shows, and the longest that the page stood still before the result. @param {string[]} signs */
function watch(signs) {
  const times = { shown: signs.map(() => 0), stall: 0 };
  let tick = performance.now();
  setInterval(() => {
    if (!times.shown[0]) times.stall = Math.max(times.stall, performance.now() - tick);
    tick = performance.now();
  }, 10);
  const note = (/** @type {string} */ sign, /** @type {number} */ at) =>
    document.querySelector(sign) && (times.shown[at] ||= performance.now());
  new MutationObserver(() => signs.forEach(note)).observe(document.body, { childList: true, subtree: true });
  return times;
}

if (!CORPUS) throw new Error("set KZDEM_CORPUS");
const real = join(CORPUS, "kz/ksz_brickjumps_g-Lp_0020.23.dem");
const long = join(folder, "long.dem");
writeFileSync(long, repeated(readFileSync(real), LONG_S));
// With WebGL in software, drawing would take the cores from the engine.
const browser = await launch(process.argv[2] ?? "chromium", false);
console.log(`${await browser.version()}, a page of ${(statSync(PAGE).size / 1e6).toFixed(2)} MB; medians`);
const replay = ["replays/bkz_goldbhop_0_0_1_pure.dat", "maps/bkz_goldbhop.bsp"].map((path) =>
  join(CORPUS ?? "", path),
);
for (const [name, paths, count] of /** @type {[string, string[], number][]} */ ([
  ["the real run", [real], 5],
  ["50 minutes", [long], 3],
  ["bkz_goldbhop with its map", replay, 3],
])) {
  /** @type {number[][]} */
  const runs = [];
  while (runs.length < count) {
    await Visit.to(browser, PAGE, SIZES.desktop, async (visit) => {
      await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
      const times = await visit.page.evaluateHandle(watch, Object.values(SIGNS));
      const dropped = await visit.drop(...paths);
      await visit.text(SIGNS["whole search"]);
      const { shown, stall } = await times.jsonValue();
      runs.push([...shown.map((time) => time - dropped), stall]);
    });
  }
  const medians = [...Object.keys(SIGNS), "longest stall"].map(
    (what, at) => `${what} ${Math.round(runs.map((run) => run[at]).sort((a, b) => a - b)[count >> 1])} ms`,
  );
  console.log(`${name}, ${(statSync(paths[0]).size / 1e6).toFixed(1)} MB: ${medians.join(", ")}`);
}
await browser.close();
