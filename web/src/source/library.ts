// The files that the user gave the page, and the engines that read them.
//
// The library keeps every demo and map as a blob. An engine holds only the last few analyses and is
// given a demo again when it lacks one, so losing an engine loses nothing.
import { type Answer, keyOf, type Level, type Order, type Question, type Topic } from "../protocol";
import { sayAll } from "../words";
import { Engine, type Sent, Stopped, type Tell } from "./engine";
import type { Given } from "./given";
import { type Lane, laneOf } from "./lanes";
import { isSame, isUsed, type MapFile, mayBe, type Played, stem } from "./maps";
import { printable } from "./printable";
import { Queue } from "./queue";
import { Scouts } from "./scouts";
import { type Demo, type Failure, fileOf, type Progress, Refusal, Source } from "./source";

/** A file, its analysis and its map must fit in WebAssembly's 4 GiB, on a phone in much less. */
export const MAX_FILE_MIB = 512;
/** A larger demo is not analysed a second time for the short searches. */
const MAX_COPIED_BYTES = 32 << 20;
const MAX_REMEMBERED = 200;

export interface Held extends Demo {
  blob: Blob;
  levels: Played[];
  maps: MapFile[];
}

/** Is told of each demo as soon as it is ready. */
type Opened = (demo: Demo) => void;

export class Library extends Source {
  override demos: Held[] = [];
  /** What was beside the demos and was not read. */
  passedOver: Failure[] = [];
  maps: MapFile[] = [];
  readonly queue = new Queue(() => this.changed());

  #reader = new Engine();
  #searcher = new Engine(true);
  #racer = new Engine(true);
  #scouts = new Scouts((...order) => this.#obey(...order));
  #lastId = 0;
  /** The maps of the last files that were given, and whether each was chosen by itself. */
  #newMaps = new Map<MapFile, boolean>();
  #remembered = new Map<string, Answer>();

  constructor() {
    super();
    [this.#reader, this.#searcher].forEach((engine) => engine.warm().catch(() => {}));
  }

  get progress() {
    return this.queue.progress;
  }

  /** Every input that is no open demo, with the reason. */
  get lacking(): Failure[] {
    const unread = [...this.queue.cancelled, ...this.queue.waiting].filter((task) => task.isInput);
    const cause = sayAll("web-not-read");
    return [...this.failures, ...unread.map(({ name, key }) => ({ file: printable(name), key, cause }))];
  }

  /** How many inputs have been dealt with: opened, failed or cancelled. */
  get count(): number {
    return (
      this.demos.length + this.failures.length + this.queue.cancelled.filter((task) => task.isInput).length
    );
  }

  /** The new maps that fit no demo. Of those in a folder or an archive, it is enough that one fits. */
  get strayMaps(): MapFile[] {
    if (this.progress || this.queue.cancelled.length > 0) return [];
    const levels = this.demos.flatMap((demo) => demo.levels);
    const strays = [...this.#newMaps.keys()].filter((map) => !levels.some((level) => isUsed(map, level)));
    return strays.filter((map) => this.#newMaps.get(map) || strays.length === this.#newMaps.size);
  }

  rivalsOf = (demo: Demo) =>
    this.demos.filter((other) => other.key !== demo.key && stem(other.map) === stem(demo.map));

  /** Reads the files. */
  add(files: Given[], opened: Opened): Promise<void> {
    // What is given again gets a new answer.
    const names = new Set(files.map(({ name }) => printable(name)));
    const isAgain = (file: string) =>
      file.split("/").some((_, at, steps) => names.has(steps.slice(0, at + 1).join("/")));
    this.failures = this.failures.filter(({ file, key }) => key || !isAgain(file));
    this.passedOver = this.passedOver.filter(({ file }) => !isAgain(file));
    this.queue.cancelled = this.queue.cancelled.filter(({ name, key }) => key || !isAgain(printable(name)));
    this.#newMaps = new Map();

    // Every file is unpacked before any demo is analysed, since its map may come after it.
    for (const { name, blob, isFound } of files) {
      if (!blob) this.#failed(name, sayAll("web-not-listed"));
      else if (blob.size > MAX_FILE_MIB << 20)
        this.#failed(name, sayAll("web-too-large", { mib: MAX_FILE_MIB }));
      else
        this.#plan({ name, isInput: !/\.bsp(\.\w+)?$/i.test(name) }, () =>
          this.#unpack(name, blob, isFound, opened),
        );
    }
    return this.queue.work();
  }

  /** Takes up again what was open before a reload. */
  restore(held: Pick<Library, "demos" | "maps" | "failures" | "passedOver">): Promise<void> {
    this.maps = [...held.maps, ...this.maps];
    this.failures = [...held.failures, ...this.failures];
    this.passedOver = [...held.passedOver, ...this.passedOver];
    held.demos.forEach((demo) => this.#planOpening(demo, () => {}));
    return this.queue.work();
  }

  cancel() {
    this.queue.cancel();
    this.#reader.stop();
  }

  stopSearching(demo: Demo, lane: Lane = "searcher") {
    this.#engineFor(demo.id, lane).stop();
    if (lane === "racer") this.#scouts.stop();
  }

  #plan(task: { name: string; isInput: boolean; key?: string }, run: () => Promise<void>) {
    const fail = (error: unknown) => {
      if (error instanceof Stopped || !(error instanceof Refusal)) throw error;
      this.#failed(task.name, error.said);
    };
    this.queue.plan({ ...task, run: () => run().catch(fail) });
  }

  #planOpening(demo: Held, opened: Opened) {
    const { name, key } = demo;
    const isInput = !this.demos.some((known) => known.key === key);
    this.#plan({ name, key, isInput }, async () => opened(await this.#open(demo)));
  }

  #failed(file: string, cause: Failure["cause"]) {
    this.failures = [...this.failures, { file: printable(file), cause }];
  }

  async #unpack(name: string, whole: Blob, isFound: boolean, opened: Opened) {
    const steps: (() => void)[] = [];
    const take = ({ item, bytes, digest }: Sent) => {
      // The engine does not send back a file that was not packed.
      const isWhole = "name" in item && item.name.length === name.length && bytes.length === 0;
      const blob = isWhole ? whole : new Blob([bytes]);
      if (item.is === "demo") {
        const { name, map } = item;
        const demo = { id: 0, name, key: `${name}~${digest}`, map, blob, levels: [item], maps: [] };
        steps.push(() => this.#planOpening(demo, opened));
      } else if (item.is === "map") {
        const map = { name: item.name, blob, checksum: item.checksum };
        steps.push(() => this.#takeMap(map, isWhole && !isFound));
      } else if (item.is === "failure") {
        steps.push(() =>
          item.is_passed_over ? this.passedOver.push(item) : this.#failed(item.file, item.cause),
        );
      }
    };
    try {
      await this.#reader.run((tell) => tell({ do: "unpack", name, is_found: isFound }, whole, take));
    } catch (error) {
      // An archive that was cancelled counts as one file that was not read.
      if (error instanceof Stopped) steps.length = 0;
      throw error;
    } finally {
      steps.forEach((step) => step());
    }
  }

  #takeMap(given: MapFile, isChosen: boolean) {
    const map = this.maps.find((known) => isSame(known, given)) ?? given;
    if (map === given) this.maps.push(map);
    this.#newMaps.set(map, isChosen);
    // A demo lacks a map that is known if its second analysis was cancelled.
    for (const demo of this.demos) {
      if (!demo.maps.includes(map) && this.#mapsFor(demo).includes(map)) this.#planOpening(demo, () => {});
    }
  }

  #mapsFor = ({ levels }: Held) => this.maps.filter((file) => levels.some((level) => mayBe(file, level)));

  async #open(found: Held): Promise<Held> {
    // The same file again takes its old place, and another of the same name gets a number.
    const known = this.demos.find(({ key }) => key === found.key);
    const demo = { ...(known ?? found), blob: found.blob };
    const isTaken = () => this.demos.some(({ name }) => name === demo.name);
    for (let copy = 2; !known && isTaken(); copy++) demo.name = `(${copy}) ${fileOf(found.key)}`;

    // Only the analysis tells of the later levels, whose maps may be here too.
    while (demo.id === 0 || this.#mapsFor(demo).length > demo.maps.length) {
      [demo.id, demo.maps] = [++this.#lastId, this.#mapsFor(demo)];
      demo.levels = await this.#reader.run((tell) => this.#analyse(tell, demo));
    }
    this.demos = known ? this.demos.map((each) => (each === known ? demo : each)) : [...this.demos, demo];
    this.failures = this.failures.filter(({ key }) => key !== demo.key);
    this.queue.cancelled = this.queue.cancelled.filter(({ key }) => key !== demo.key);
    return demo;
  }

  async #analyse(tell: Tell, demo: Held): Promise<Level[]> {
    for (const map of demo.maps) await tell({ do: "take_map", name: map.name }, map.blob);
    const { item } = (await tell({ do: "analyse", name: demo.name, demo: demo.id }, demo.blob))!;
    if (item.is === "analysed") return item.levels;
    throw new Refusal((item as Item<"refusal">).cause);
  }

  #engineFor(id: number | undefined, lane: Lane): Engine {
    if (lane === "racer") return this.#racer;
    const size = this.demos.find((demo) => demo.id === id)?.blob.size ?? 0;
    return lane === "searcher" && size <= MAX_COPIED_BYTES ? this.#searcher : this.#reader;
  }

  async ask<T extends Topic>(
    typed: Question<T>,
    signal?: AbortSignal,
    progress?: Progress,
  ): Promise<Answer<T>> {
    const question = typed as Question;
    const key = keyOf(question);
    const lane = laneOf(question);
    const engine = this.#engineFor("demo" in question ? question.demo : undefined, lane);
    // To give up a job is to lose the worker, and with it the run's searches that the job only reads.
    const impatience = lane === "racer" && question.ask !== "run" ? undefined : signal;
    // What the user cancelled was a search or the reading of files, and not the frames or a table.
    const again = (error: unknown): Promise<Answer> =>
      error instanceof Stopped && lane === "reader" && !signal?.aborted
        ? this.ask(question, signal)
        : Promise.reject(error);
    const job = async (tell: Tell) => {
      if (question.ask === "run" && question.depth !== "whole") {
        const { demo: id, depth } = question;
        const demo = this.demos.find((demo) => demo.id === id);
        if (demo?.maps.length) await this.#scouts.search(tell, demo, depth, signal, progress);
      }
      return this.#obey(tell, { do: "answer", question }, progress);
    };
    const answer = this.#remembered.get(key) ?? (await engine.run(job, impatience).catch(again));
    if (!["frames", "file", "report", "export", "scenery"].includes(question.ask))
      this.#remembered.set(key, answer);
    if (this.#remembered.size > MAX_REMEMBERED)
      this.#remembered.delete(this.#remembered.keys().next().value!);
    return answer as Answer<T>;
  }

  async #obey(tell: Tell, order: Order, progress?: Progress, file?: Blob): Promise<Answer> {
    const take = ({ item }: Sent) => item.is === "progress" && progress?.(item.done / item.planned);
    for (;;) {
      const { item, bytes } = (await tell(order, file, take))!;
      if (item.is === "answer") return { value: item.value, bytes };
      if (item.is !== "missing") throw new Refusal((item as Item<"refusal">).cause);
      const demo = this.demos.find((demo) => demo.id === item.demo);
      if (!demo) throw new Refusal(sayAll("web-stopped"));
      await this.#analyse(tell, demo);
    }
  }
}

type Item<Kind> = Extract<Sent["item"], { is: Kind }>;
