// node inline-crates.mjs FACADE.json OTHER.json...
// Moves the items of the other crates into the facade's rustdoc JSON, so that its re-exports lead to them.
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {{crate_id: number, path: string[], kind: string}} Summary */
/** @typedef {{crate_id: number, inner: Record<string, any>}} Item */
/**
 * @typedef {object} Crate
 * @property {Record<string, Item>} index
 * @property {Record<string, Summary>} paths
 * @property {Record<string, {name: string}>} external_crates
 */

const LOCAL_CRATE = 0;
/** The keys under which a number, or each number of a list, is the id of an item. */
const ID_KEYS = new Set(["id", "parent", "items", "impls", "implementations", "fields", "variants", "tuple"]);

/** @type {(file: string) => Crate} */
const read = (file) => JSON.parse(readFileSync(file, "utf8"));
/** @type {(summary: Summary) => string} */
const nameOf = (summary) => `${summary.kind} ${summary.path.join("::")}`;

/**
 * A copy of `value` with other ids. The links in doc comments are dropped.
 * @param {any} value
 * @param {(id: number) => number} newId
 * @param {string} key
 * @returns {any}
 */
function renumbered(value, newId, key = "") {
  if (typeof value === "number") return ID_KEYS.has(key) ? newId(value) : value;
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((part) => renumbered(part, newId, key));
  if (key === "links") return {};
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, renumbered(part, newId, key)]));
}

/**
 * @param {Crate} facade
 * @param {Crate} other
 */
function inline(facade, other) {
  const known = new Map(Object.entries(facade.paths).map(([id, summary]) => [nameOf(summary), Number(id)]));
  const ids = [...Object.keys(facade.index), ...Object.keys(facade.paths)].map(Number);
  // Far beyond any id that is mentioned without being listed.
  const offset = 1e6 + ids.reduce((a, b) => Math.max(a, b));
  /** @type {(id: number) => number} */
  const newId = (id) => (id in other.paths ? known.get(nameOf(other.paths[id])) : undefined) ?? offset + id;
  const crateIds = new Map(Object.entries(facade.external_crates).map(([id, { name }]) => [name, Number(id)]));
  /** @type {(id: number) => number} */
  const newCrateId = (id) => {
    if (id === LOCAL_CRATE) return id;
    const external = other.external_crates[id];
    facade.external_crates[offset + id] = external;
    return crateIds.get(external.name) ?? offset + id;
  };

  /** @type {(old: {crate_id: number} | undefined) => boolean} */
  const isReplaceable = (old) => old?.crate_id !== LOCAL_CRATE;
  for (const [id, item] of Object.entries(other.index)) {
    const copy = { ...renumbered(item, newId), crate_id: newCrateId(item.crate_id) };
    if (copy.inner.module) copy.inner.module.is_crate = false;
    if (isReplaceable(facade.index[copy.id])) facade.index[copy.id] = copy;
  }
  for (const [id, summary] of Object.entries(other.paths)) {
    const copy = { ...summary, crate_id: newCrateId(summary.crate_id) };
    if (isReplaceable(facade.paths[newId(Number(id))])) facade.paths[newId(Number(id))] = copy;
  }
}

const [facadeFile, ...otherFiles] = process.argv.slice(2);
const facade = read(facadeFile);
otherFiles.forEach((file) => inline(facade, read(file)));
writeFileSync(facadeFile, JSON.stringify(facade));
