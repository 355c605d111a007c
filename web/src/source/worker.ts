// Runs in a worker, and passes each order to the WebAssembly. Rust's side is web/engine.
import type { Order } from "../protocol";
import { digestOf } from "./digest";
import type { Reply } from "./engine";
import { parsed } from "./printable";

interface Exports {
  memory: WebAssembly.Memory;
  /** Makes room for an order's JSON and its file, and tells where. */
  reserve_order(length: number): number;
  reserve_file(length: number): number;
  obey(): void;
}

let engine: Exports;
let ready: Promise<void>;
/** The file of the order under way. */
let given: Uint8Array<ArrayBuffer> | undefined;
const post = (reply: Reply, ...transfer: Transferable[]) => postMessage(reply, { transfer });
const view = (at: number, length: number) => new Uint8Array(engine.memory.buffer, at >>> 0, length >>> 0);

function send(json: number, jsonLength: number, file: number, fileLength: number) {
  const bytes = view(file, fileLength).slice();
  const item = parsed(view(json, jsonLength));
  // The engine does not send back a file that was not packed.
  const digest = item.is === "demo" ? digestOf(bytes.length > 0 ? bytes : given!) : undefined;
  post({ item, bytes, digest }, bytes.buffer);
}

async function start(module: WebAssembly.Module) {
  const imports: Record<string, WebAssembly.ModuleImports> = { kzdem: { send } };
  // plotters links bindings to the DOM on this target, which kzdem never calls.
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] ??= () => {
      throw new Error(`${name} is not linked`);
    };
  }
  engine = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
}

async function obey(order: Order, file?: Blob) {
  await ready;
  const json = new TextEncoder().encode(JSON.stringify(order));
  view(engine.reserve_order(json.length), json.length).set(json);
  const bytes = new Uint8Array((await file?.arrayBuffer()) ?? new ArrayBuffer(0));
  view(engine.reserve_file(bytes.length), bytes.length).set(bytes);
  given = bytes;
  engine.obey();
  given = undefined;
}

onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module } | { order: Order; file?: Blob }>) => {
  if ("module" in data) return void (ready = start(data.module));
  obey(data.order, data.file).then(
    () => post({ done: true }),
    (error) => post({ crash: String(error), isUnreadable: error instanceof DOMException }),
  );
};
