// The questions that the viewer asks, and their answers. Rust's side is crates/report/src/viewer.

export type Language = "en" | "ru" | "zh";
/** Indices of frames: the first, and one past the last. */
export type Stretch = [number, number];
/** Such as `jump-3`, `contact-2` or `ride-1`. */
export type Part = string;
export type Objective = "distance" | "height" | "speed";

export type Anchor = { contact: number } | { jump: number } | { frames: [number, number] } | { demo: number };

export interface Table {
  title: string;
  columns: { heading: string; heading_lines: string[]; is_figures: boolean }[];
  rows: { cells: string[]; anchor: Anchor | null }[];
}

export type Block =
  | { type: "title"; text: string }
  | { type: "paragraph"; text: string; role: "plain" | "tip" | "warning" | "aside" | "usage" }
  | { type: "list"; items: string[] }
  | { type: "readings"; items: { label: string; value: string }[] }
  | ({ type: "table" } & Table)
  | { type: "section"; title: string | null; anchor: Anchor | null; blocks: Block[] };

export interface Figure {
  label: string;
  value: string;
  unit: string;
}

/** A jump, contact or ride in a list. */
export interface Entry {
  part: Part;
  name: string;
  figure: Figure;
  note: string;
  time: string;
}

export interface Level {
  map: string;
  checksum: number;
  first: number;
  has_map: boolean;
}

export interface Summary {
  title: string;
  frames: number;
  /** What is reported on: the whole demo, unless a stretch was chosen. */
  stretch: Stretch;
  /** The index and the number of each frame whose number does not follow the one before. */
  numbers: [number, number][];
  levels: Level[];
  runs: Stretch[];
  best_run: Stretch | null;
  figures: Figure[];
  best: Part | null;
  doubts: Block[];
  jumps: Entry[];
  contacts: Entry[];
  has_practice: boolean;
}

export interface Picture {
  label: string;
  drawing: Drawing;
}

export interface Drawing {
  kind: string;
  part?: Part;
  objective?: Objective;
  obstacle?: number;
}

export interface PartSheet {
  title: string;
  stretch: Stretch;
  figures: Figure[];
  blocks: Block[];
  related: Entry[];
  objectives: Objective[];
  pictures: Picture[];
}

/** A line to fly beside the player's. Each array has a value for every frame from `first` on. */
export interface Line {
  first: number;
  x: (number | null)[];
  y: (number | null)[];
  z: (number | null)[];
  yaw: (number | null)[];
  speed: (number | null)[];
  vz: (number | null)[];
  keys: number[];
  ducked: boolean[];
}

export interface Ghost {
  label: string;
  line: Line;
}

export interface Tip {
  text: string;
  stretch: Stretch;
  line: Line;
}

export interface Optimum {
  gap: Figure | null;
  /** The player's value, then the better ones. */
  ladder: (Figure & { amount: number })[];
  phases: (Figure & { amount: number })[];
  tips: Tip[];
  ghosts: Ghost[];
  blocks: Block[];
  pictures: Picture[];
}

/** A result that is read from the top down. */
export interface Article {
  blocks: Block[];
  pictures: Picture[];
  stretch: Stretch | null;
  ghost: Ghost | null;
}

/** Where something lies in an answer's bytes: its offset and its length. */
export type Span = [number, number];

export interface Scenery {
  /** x, y, z, then two coordinates in the texture and two in the lightmap, as 32-bit floats. */
  vertices: Span;
  indices: Span;
  lightmap: { width: number; height: number; pixels: Span } | null;
  batches: {
    first: number;
    count: number;
    opacity: number;
    is_lit: boolean;
    texture: { width: number; height: number; pixels: Span; palette: Span; is_masked: boolean } | null;
  }[];
  is_revealed: boolean;
}

export type FileKind = "report" | "json" | "jumps" | "contacts" | "frames" | "gif";

interface Exchanges {
  summary: [{ demo: number }, Summary];
  details: [{ demo: number }, Article];
  part: [{ demo: number; part: Part }, PartSheet];
  optimum: [{ demo: number; part: Part; objective: Objective }, Optimum];
  review: [{ demo: number }, Article];
  practice: [{ demo: number; others: number[] }, Article];
  race: [{ demo: number; others: number[] }, Article];
  sheet: [{ rows: SheetRow[] }, Article];
  sheet_csv: [{ rows: SheetRow[] }, null];
  frames: [{ demo: number; chunk: number }, { columns: string[]; count: number }];
  scenery: [{ demo: number; level: number }, Scenery];
  picture: [{ demo: number; others: number[]; drawing: Drawing; dark: boolean }, null];
  file: [{ demo: number; others: number[]; kind: FileKind; stretch: Stretch; dark: boolean }, null];
}

/** A demo by its id, or a file that failed with its cause in each language. */
export type SheetRow = number | { file: string; cause: Said };
export type Said = Record<Language, string>;

export type Topic = keyof Exchanges;
export type Question<T extends Topic = Topic> = {
  [K in T]: { ask: K; language?: Language } & Exchanges[K][0];
}[T];

export interface Answer<T extends Topic = Topic> {
  value: Exchanges[T][1];
  bytes: Uint8Array<ArrayBuffer>;
}

/** The same text for equal questions, whatever the order of their keys. */
export function keyOf(question: object): string {
  return JSON.stringify(question, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
