// The files that the user gave the page, and the engines that read them.
//
// The library keeps every demo and map as a blob. An engine holds only the last few analyses and is
// given a demo again when it lacks one, so losing an engine loses nothing.
import { type Answer, keyOf, type Level, type Question, type Topic } from "../protocol";
import { sayAll } from "../words";
import { Engine, type Sent, Stopped, type Tell } from "./engine";
import { printable } from "./printable";
import { type Demo, type Failure, Refusal, Source } from "./source";

/** A file, its analysis and its map must fit in WebAssembly's 4 GiB, on a phone in much less. */
export const MAX_FILE_MIB = 512;
/** A larger demo is not analysed a second time for the searches. */
const MAX_COPIED_BYTES = 32 << 20;
const MAX_REMEMBERED = 200;

export interface Given {
  name: string;
  blob: Blob;
  /** It lay in a folder, so it need not be a demo. */
  isFound: boolean;
}

interface MapFile {
  name: string;
  blob: Blob;
  checksum: number;
}

interface Held extends Demo {
  blob: Blob;
  levels: Pick<Level, "map" | "checksum">[];
  maps: MapFile[];
}

const stem = (name: string) => name.replace(/^.*[/\\]|\.bsp(\.\w+)?$/gi, "").toLowerCase();

/** Whether it may take seconds, and so should not keep the frames and the tables waiting. */
function isSearch(question: Question): boolean {
  if (question.ask === "picture") return ["optimum", "card", "review"].includes(question.drawing.kind);
  return ["first_change", "optimum", "review", "file"].includes(question.ask);
}

export class Library extends Source {
  override demos: Held[] = [];
  /** What was beside the demos and was not read. */
  passedOver: Failure[] = [];
  maps: MapFile[] = [];
  progress: { name: string; done: number; total: number } | null = null;

  #reader = new Engine();
  #searcher = new Engine(true);
  #lastId = 0;
  #tasks: { name: string; run: () => Promise<void> }[] = [];
  #working: Promise<void> = Promise.resolve();
  #remembered = new Map<string, Answer>();

  constructor() {
    super();
    [this.#reader, this.#searcher].forEach((engine) => engine.warm().catch(() => {}));
  }

  rivalsOf = (demo: Demo) =>
    this.demos.filter((other) => other.name !== demo.name && stem(other.map) === stem(demo.map));

  /** Reads the files, and tells `opened` of each demo as soon as it is ready. */
  add(files: Given[], opened: (demo: Demo) => void): Promise<void> {
    // Every file is unpacked before any demo is analysed, since its map may come after it.
    for (const file of files) {
      if (file.blob.size > MAX_FILE_MIB << 20) {
        this.#failed(file.name, sayAll("web-too-large", { mib: MAX_FILE_MIB }));
      } else {
        this.#plan(file.name, () => this.#unpack(file, opened));
      }
    }
    this.changed();
    return (this.#working = this.#working.then(() => this.#work()));
  }

  cancel() {
    this.#tasks = [];
    this.#reader.stop();
  }

  stopSearching(demo: Demo) {
    this.#engineFor(demo.id, true).stop();
  }

  #plan(name: string, run: () => Promise<void>) {
    this.#tasks.push({ name, run });
    this.progress ??= { name, done: 0, total: 0 };
    this.progress.total++;
  }

  async #work() {
    for (let task; (task = this.#tasks.shift()); this.progress!.done++) {
      this.progress!.name = printable(task.name);
      this.changed();
      await task.run().catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        if (!(error instanceof Stopped)) this.#failed(task.name, error.said);
      });
    }
    this.progress = null;
    this.changed();
  }

  #failed(file: string, cause: Failure["cause"]) {
    this.failures = [
      ...this.failures.filter((failure) => failure.file !== file),
      { file: printable(file), cause },
    ];
  }

  #unpack({ name, blob: whole, isFound }: Given, opened: (demo: Demo) => void) {
    const take = ({ item, bytes }: Sent) => {
      // The engine does not send back a file that was not packed.
      const blob =
        "name" in item && item.name.length === name.length && bytes.length === 0 ? whole : new Blob([bytes]);
      if (item.is === "demo") {
        const demo = { id: 0, name: item.name, map: item.map, blob, levels: [item], maps: [] };
        this.#plan(demo.name, async () => opened(await this.#open(demo)));
      } else if (item.is === "map") {
        this.#takeMap({ name: item.name, blob, checksum: item.checksum });
      } else if (item.is === "failure" && item.is_passed_over) {
        this.passedOver.push(item);
      } else if (item.is === "failure") {
        this.#failed(item.file, item.cause);
      }
    };
    return this.#reader.run(
      async (tell) => void (await tell({ do: "unpack", name, is_found: isFound }, whole, take)),
    );
  }

  #takeMap(map: MapFile) {
    if (this.maps.some((known) => known.checksum === map.checksum)) return;
    this.maps.push(map);
    for (const demo of this.demos.filter((demo) => this.#mapsFor(demo).includes(map))) {
      this.#plan(demo.name, async () => void (await this.#open(demo, true)));
    }
  }

  /** One that only has the right name is given too, so that the engine can say what is wrong with it. */
  #mapsFor = ({ levels }: Held) =>
    this.maps.filter((file) =>
      levels.some(
        (level) => level.checksum === file.checksum || !level.map || stem(level.map) === stem(file.name),
      ),
    );

  async #open(found: Held, isKnown = false): Promise<Held> {
    const demo = { ...found };
    // Only the analysis tells of the later levels, whose maps may be here too.
    do {
      [demo.id, demo.maps] = [++this.#lastId, this.#mapsFor(demo)];
      demo.levels = await this.#reader.run((tell) => this.#analyse(tell, demo));
    } while (this.#mapsFor(demo).length > demo.maps.length);

    // Another file of the same name gets a number, and the same file again takes its old place.
    const isOther = (known: Held) => known.name === demo.name && known.blob.size !== demo.blob.size;
    for (let copy = 2; !isKnown && this.demos.some(isOther); copy++) demo.name = `(${copy}) ${found.name}`;
    const place = this.demos.findIndex((known) => known.name === demo.name);
    this.demos = place < 0 ? [...this.demos, demo] : this.demos.with(place, demo);
    this.failures = this.failures.filter((failure) => failure.file !== demo.name);
    return demo;
  }

  async #analyse(tell: Tell, demo: Held): Promise<Level[]> {
    for (const map of demo.maps) await tell({ do: "take_map", name: map.name }, map.blob);
    const { item } = (await tell({ do: "analyse", name: demo.name, demo: demo.id }, demo.blob))!;
    if (item.is === "analysed") return item.levels;
    throw new Refusal((item as Item<"refusal">).cause);
  }

  #engineFor(id: number | undefined, isSearch: boolean): Engine {
    const size = this.demos.find((demo) => demo.id === id)?.blob.size ?? 0;
    return isSearch && size <= MAX_COPIED_BYTES ? this.#searcher : this.#reader;
  }

  async ask<T extends Topic>(typed: Question<T>, signal?: AbortSignal): Promise<Answer<T>> {
    const question = typed as Question;
    const key = keyOf(question);
    const engine = this.#engineFor("demo" in question ? question.demo : undefined, isSearch(question));
    // What the user cancelled was a search or the reading of files, and not the frames or a table.
    const again = (error: unknown): Promise<Answer> =>
      error instanceof Stopped && !isSearch(question) && !signal?.aborted
        ? this.ask(question, signal)
        : Promise.reject(error);
    const answer =
      this.#remembered.get(key) ??
      (await engine.run((tell) => this.#answer(tell, question), signal).catch(again));
    if (!["frames", "file", "scenery"].includes(question.ask)) this.#remembered.set(key, answer);
    if (this.#remembered.size > MAX_REMEMBERED)
      this.#remembered.delete(this.#remembered.keys().next().value!);
    return answer as Answer<T>;
  }

  async #answer(tell: Tell, question: Question): Promise<Answer> {
    for (;;) {
      const { item, bytes } = (await tell({ do: "answer", question }))!;
      if (item.is === "answer") return { value: item.value, bytes };
      if (item.is !== "missing") throw new Refusal((item as Item<"refusal">).cause);
      const demo = this.demos.find((demo) => demo.id === item.demo);
      if (!demo) throw new Refusal(sayAll("web-stopped"));
      await this.#analyse(tell, demo);
    }
  }
}

type Item<Kind> = Extract<Sent["item"], { is: Kind }>;
