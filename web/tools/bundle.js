// Bundles the viewer into crates/viewer/assets, where the program takes it from, so that building kzdem
// needs no Node. With --check it writes nothing, and fails if what is there is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** @param {string} path from the project's root */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @param {string} entry in web/src */
export function bundled(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [inProject(`web/src/${entry}`)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox115", "safari16.4"],
    legalComments: "none",
  });
  const { text } = outputFiles[0];
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error(`${entry} would end the element that holds it`);
  return text;
}

/** The licences of the libraries in the bundle. */
function notices() {
  const read = (/** @type {string} */ path) =>
    readFileSync(inProject(path), "utf8").replaceAll("\r", "").trim();
  const { dependencies } = JSON.parse(read("web/package.json"));
  const notice = (/** @type {[string, string]} */ [name, version]) => {
    const licence = name === "@fluent/bundle" ? FLUENT : read(`web/node_modules/${name}/LICENSE`);
    return `${name} ${version}\n\n${licence}\n`;
  };
  return Object.entries(dependencies).map(notice).join("\n\n");
}

/** Its package holds no licence file. */
const FLUENT = `Copyright Mozilla and others. Licensed under the Apache License, Version 2.0:
https://www.apache.org/licenses/LICENSE-2.0`;

export const assets = () => ({
  "viewer.min.js": bundled("main.tsx"),
  "viewer.min.css": bundled("styles/index.css"),
  "viewer.LICENSE": notices(),
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [name, text] of Object.entries(assets())) {
    const path = inProject(`crates/viewer/assets/${name}`);
    // An untouched file spares Cargo a build.
    if (readFileSync(path, { encoding: "utf8", flag: "a+" }) === text) continue;
    if (process.argv.includes("--check")) throw new Error(`${name} is out of date: run web/build --viewer`);
    writeFileSync(path, text);
  }
}
