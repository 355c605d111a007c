// Writes the page: the viewer, the engine, the words and the examples in one file.
// Usage: node page.js WASM OUTPUT
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { assets, bundled, inProject } from "./bundle.js";

/** The page can load nothing and send nothing. Its worker inherits this. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; " +
  "img-src data: blob:; worker-src blob:; base-uri 'none'; form-action 'none'";

const read = (/** @type {string} */ path) => readFileSync(inProject(path), "utf8");
const packed = (/** @type {Buffer} */ bytes) => gzipSync(bytes, { level: 9 }).toString("base64");
const escaped = (/** @type {string} */ text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/**
 * Without the custom sections, which hold names and bindings that nothing reads.
 * @param {Buffer} wasm
 */
function stripped(wasm) {
  const sections = [wasm.subarray(0, 8)];
  for (let start = 8, end; start < wasm.length; start = end) {
    let size = 0;
    for (end = start + 1; ; end++) {
      size += (wasm[end] & 127) * 128 ** (end - start - 1);
      if (wasm[end] < 128) break;
    }
    end += 1 + size;
    if (wasm[start] !== 0) sections.push(wasm.subarray(start, end));
  }
  return Buffer.concat(sections);
}

const [wasm, output] = process.argv.slice(2);
const viewer = assets();
const words = Object.fromEntries(
  ["en", "ru", "zh"].map((code) => [code, read(`crates/report/locales/${code}/web.ftl`)]),
);
const version = /^version = "(.+)"/m.exec(read("Cargo.toml"))?.[1];
// A release lists the Rust libraries too, with cargo-about.
const crates = process.env.KZDEM_THIRD_PARTY ? readFileSync(process.env.KZDEM_THIRD_PARTY, "utf8") : "";
const needs = Object.values(words).map(
  (source) => `<p>${escaped(/^web-needs = (.+)/m.exec(source)?.[1] ?? "")}</p>`,
);

const examples = ["slide_lj", "course", "surf"].map(
  (name) =>
    `<script id="example-${name}" type="text/plain">${packed(readFileSync(inProject(`fixtures/${name}.zip`)))}</script>`,
);

const page = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>kzdem</title>
<style>${viewer["viewer.min.css"]}</style>
</head>
<body data-version="${version}">
<div id="viewer"><main class="page still" data-say="web-needs">${needs.join("")}</main></div>
<pre id="notices" hidden>${escaped(`${viewer["viewer.LICENSE"]}\n\n${read("NOTICE.md")}\n\n${crates}`)}</pre>
<script id="words" type="application/json">${JSON.stringify(words).replaceAll("<", "\\u003c")}</script>
${examples.join("\n")}
<script id="engine" type="text/plain">${packed(stripped(readFileSync(wasm)))}</script>
<script id="worker" type="text/plain">${bundled("source/worker.ts")}</script>
<script>${viewer["viewer.min.js"]}</script>
</body>
</html>
`;
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`Wrote ${output}, ${(Buffer.byteLength(page) / 1e6).toFixed(2)} MB`);
