// Generated from crates/viewer by `KZDEM_WRITE_TYPES=1 cargo test`. Do not edit.

/**
 * Something that a viewer can go to.
 */
export type Anchor = { "part": string } | { "demo": number };

/**
 * The answer to each question. A file has only its bytes.
 */
export type Answers = { summary: Summary, first_change: FirstChange | null, details: Article, run: RunSheet, review: Article, rival: Contest, export: null, practice: Article, race: Article, sheet: Article, part: PartSheet, optimum: Optimum, frames: Chunk, scenery: Scenery, picture: null, file: null, report: null, sheet_csv: null, };

/**
 * A result that is read from the top down.
 */
export type Article = { blocks: Array<Block>, pictures: Array<Picture>, stretch: Stretch | null, };

export type Bar = { amount: number, label: string, value: string, unit: string, };

export type Batch = { first: number, count: number, opacity: number, is_lit: boolean, texture: Texture | null, };

/**
 * A part of a document. It serialises with its name in snake case as `type`.
 */
export type Block = { "type": "title", 
/**
 * Its words.
 */
text: string, } | { "type": "paragraph", 
/**
 * Its words.
 */
text: string, 
/**
 * What it is for.
 */
role: Role, } | { "type": "list", 
/**
 * Each is one or more sentences.
 */
items: Array<string>, } | { "type": "readings", 
/**
 * The values.
 */
items: Array<Reading>, } | { "type": "table" } & Table | { "type": "section", 
/**
 * Its heading, if it has one.
 */
title: string | null, 
/**
 * What in the demo it is about.
 */
anchor: Anchor | null, 
/**
 * Its parts.
 */
blocks: Array<Block>, };

/**
 * What the bytes of an answer hold.
 */
export type Chunk = { columns: Array<string>, 
/**
 * Of frames.
 */
count: number, };

/**
 * A column of a table.
 */
export type Column = { 
/**
 * Its heading in one line.
 */
heading: string, 
/**
 * The same, broken for a narrow column.
 */
heading_lines: Array<string>, 
/**
 * Figures align to the right, and words to the left.
 */
is_figures: boolean, };

export type Contest = { 
/**
 * From the start to the finish.
 */
stretch: Stretch, 
/**
 * The race's clock in each of those frames.
 */
timer: Array<number>, 
/**
 * The first is the one to race.
 */
ghosts: Array<Opponent>, 
/**
 * They do not overlap. A run's are in the order of their ranks.
 */
places: Array<Leg>, 
/**
 * Of two runs, the costliest losses, which lie inside the places.
 */
losses: Array<Leg>, };

/**
 * A question, with the ids of the demos that it is about.
 */
export type DemoRequest = { demo: number, 
/**
 * A rival, or more demos of the same practice.
 */
others?: Array<number>, language?: Language, } & ({ "ask": "summary" } | { "ask": "first_change" } | { "ask": "details" } | { "ask": "run", depth: Depth, } | { "ask": "review" } | { "ask": "practice" } | { "ask": "race" } | { "ask": "rival" } | { "ask": "export", line: Exported, ending: Ending, } | { "ask": "part", part: string, } | { "ask": "optimum", part: string, objective: string, } | { "ask": "frames", chunk: number, } | { "ask": "scenery", level: number, } | { "ask": "picture", drawing: Drawing, dark: boolean, } | { "ask": "file", kind: FileKind, stretch: Stretch, dark: boolean, } | { "ask": "report", viewed: Viewed, });

/**
 * How much of a run has been searched.
 */
export type Depth = "first_look" | "places" | "whole";

/**
 * Which chart.
 */
export type Drawing = { kind: PictureKind, part?: string, objective?: string, obstacle?: number, 
/**
 * That of a run's place.
 */
rank?: number, };

/**
 * That of a line's file.
 */
export type Ending = "csv" | "hltas" | "dat";

/**
 * A part in a list.
 */
export type Entry = { part: string, name: string, figure: Figure, note: string, time: string, };

/**
 * Which line.
 */
export type Exported = { "of": "run" } | { "of": "place", rank: number, } | { "of": "part", part: string, objective: string, is_perfect: boolean, };

/**
 * A number for people, with what it is.
 */
export type Figure = { label: string, value: string, unit: string, };

/**
 * What the viewer can save.
 */
export type FileKind = "json" | "jumps" | "contacts" | "frames" | "gif";

/**
 * The one thing to change.
 */
export type FirstChange = { text: string, 
/**
 * Where it shows.
 */
part: string, 
/**
 * The frames of that part.
 */
stretch: Stretch, 
/**
 * Present if it is a change of the view or the keys, which can be watched.
 */
tip: Tip | null, };

export type Ghost = { label: string, line: Line, };

/**
 * From the engine. A demo, a map and an answer come with bytes.
 */
export type Item = { "is": "demo", name: string, map: string, checksum: number, } | { "is": "map", name: string, checksum: number, } | { "is": "failure", file: string, cause: Said, is_passed_over: boolean, } | { "is": "analysed", levels: Array<Level>, } | { "is": "progress", done: number, planned: number, } | { "is": "missing", demo: number, } | { "is": "refusal", cause: Said, } | { "is": "answer", value: never, };

/**
 * A language of the words for people. JSON and CSV are the same in all of them.
 *
 * ```
 * use kzdem_report::Language;
 *
 * assert_eq!("ru".parse(), Ok(Language::Russian));
 * assert_eq!(Language::from_locale("zh_CN.UTF-8"), Some(Language::Chinese));
 * assert_eq!(Language::from_locale("de-DE").unwrap_or_default().code(), "en");
 * ```
 */
export type Language = "en" | "ru" | "zh";

/**
 * A stretch that is raced by itself.
 */
export type Leg = { stretch: Stretch, 
/**
 * Negative for a gain.
 */
lost_s: number, 
/**
 * With a little before and after it.
 */
played: Stretch, 
/**
 * It starts level with the player.
 */
line: Line, };

/**
 * A map that was played, and the index of its first frame.
 */
export type Level = { map: string, checksum: number, first: number, has_map: boolean, };

export type Lightmap = { width: number, height: number, pixels: Span, };

/**
 * A value for each frame from the index `first` on.
 */
export type Line = { first: number, x: Array<number | null>, y: Array<number | null>, z: Array<number | null>, yaw: Array<number>, speed: Array<number | null>, vz: Array<number | null>, keys: Array<number>, ducked: Array<boolean>, 
/**
 * In a race, how many seconds ago it was where the player is. This goes on after it has finished.
 */
behind: Array<number>, };

export type Opponent = { kind: OpponentKind, line: Line, };

export type OpponentKind = "perfect_input" | "within_reach" | "rival";

export type Optimum = { gap: Figure | null, 
/**
 * The player's value, then the better ones.
 */
ladder: Array<Bar>, phases: Array<Bar>, tips: Array<Tip>, ghosts: Array<Ghost>, 
/**
 * Of the ghosts that can be exported, whether each is that of perfect input.
 */
exports: Array<boolean>, blocks: Array<Block>, pictures: Array<Picture>, };

/**
 * From the script. All but the last two come with a file.
 */
export type Order = { "do": "unpack", name: string, is_found: boolean, } | { "do": "take_map", name: string, } | { "do": "analyse", name: string, demo: number, } | { "do": "search_run", demo: number, depth: Depth, } | { "do": "scout", demo: number, depth: Depth, share: number, shares: number, } | { "do": "answer", question: Request, };

export type PartSheet = { title: string, stretch: Stretch, figures: Array<Figure>, blocks: Array<Block>, related: Array<Entry>, objectives: Array<string>, pictures: Array<Picture>, };

/**
 * A chart that can be asked for.
 */
export type Picture = { label: string, drawing: Drawing, };

/**
 * What a chart shows.
 */
export type PictureKind = "optimum" | "card" | "run_card" | "session_card" | "sheet" | "path" | "gain" | "overview" | "review" | "practice" | "strafes" | "race" | "frame" | "sectors" | "vectors" | "place";

export type PlaceWords = { cost: string, time: string, remedy: string, tips: Array<string>, };

/**
 * A question about one demo.
 */
export type Question = { "ask": "summary" } | { "ask": "first_change" } | { "ask": "details" } | { "ask": "run", depth: Depth, } | { "ask": "review" } | { "ask": "practice" } | { "ask": "race" } | { "ask": "rival" } | { "ask": "export", line: Exported, ending: Ending, } | { "ask": "part", part: string, } | { "ask": "optimum", part: string, objective: string, } | { "ask": "frames", chunk: number, } | { "ask": "scenery", level: number, } | { "ask": "picture", drawing: Drawing, dark: boolean, } | { "ask": "file", kind: FileKind, stretch: Stretch, dark: boolean, } | { "ask": "report", viewed: Viewed, };

/**
 * A value with its label.
 */
export type Reading = { 
/**
 * What was measured.
 */
label: string, 
/**
 * The value, rounded.
 */
value: string, };

export type Request = DemoRequest | SheetRequest;

/**
 * What a paragraph is for.
 */
export type Role = "plain" | "tip" | "warning" | "aside" | "usage";

/**
 * A row of a table.
 */
export type Row = { 
/**
 * One for each column.
 */
cells: Array<string>, 
/**
 * What in the demo it is about.
 */
anchor: Anchor | null, };

export type RunSheet = { contest: Contest, 
/**
 * In every language, so that a change of language need not wait for a search.
 */
words: Record<Language, RunWords>, 
/**
 * For each place, whether it has a line to export.
 */
has_lines: Array<boolean>, };

export type RunWords = { 
/**
 * The time within reach, and then that with perfect input if it is known.
 */
figures: Array<Figure>, 
/**
 * The same in the terminal's words.
 */
sentences: Array<string>, places: Array<PlaceWords>, };

/**
 * The same words in every language.
 */
export type Said = Record<Language, string>;

export type Scenery = { 
/**
 * x, y, z, then two coordinates in the texture and two in the lightmap, as 32-bit floats.
 */
vertices: Span, indices: Span, lightmap: Lightmap | null, batches: Array<Batch>, 
/**
 * There is no map, so it is only what the player touched.
 */
is_revealed: boolean, };

/**
 * Asks for the moderator's sheet.
 */
export type SheetRequest = { rows: Array<SheetRow>, language?: Language, } & ({ "ask": "sheet" } | { "ask": "sheet_csv" });

/**
 * A demo by its id, or a file that failed.
 */
export type SheetRow = number | { file: string, cause: Said, };

/**
 * Where something lies in an answer's bytes: its offset and its length.
 */
export type Span = [number, number];

/**
 * Indices of frames: the first, and one past the last.
 */
export type Stretch = [number, number];

export type Summary = { title: string, frames: number, 
/**
 * What is reported on: the whole demo, unless a stretch was chosen.
 */
stretch: Stretch, 
/**
 * The index and the number of each frame whose number does not follow the one before.
 */
numbers: Array<[number, number]>, levels: Array<Level>, runs: Array<Stretch>, best_run: Stretch | null, 
/**
 * The run whose time is the first of `figures`.
 */
run: Stretch | null, 
/**
 * A timer gave that run, so the demo opens on its race.
 */
is_timed: boolean, 
/**
 * The folder of the game that it was played in, such as `cstrike`.
 */
game: string, figures: Array<Figure>, 
/**
 * The part that the last of `figures` is of.
 */
best: string | null, 
/**
 * The results besides that part's, in the words of the terminal.
 */
results: Array<string>, doubts: Array<Block>, jumps: Array<Entry>, contacts: Array<Entry>, has_practice: boolean, };

/**
 * Cells that are ready to show. One that is not known is `-`.
 */
export type Table = { 
/**
 * What it lists.
 */
title: string, 
/**
 * From left to right.
 */
columns: Array<Column>, 
/**
 * From the top down.
 */
rows: Array<Row>, };

export type Texture = { width: number, height: number, pixels: Span, palette: Span, is_masked: boolean, };

export type Tip = { text: string, stretch: Stretch, line: Line, };

/**
 * What the user is looking at. A report holds it, and opens on it.
 */
export type Viewed = { 
/**
 * The part of the address after its `#`, with that sign.
 */
address: string, stretch: Stretch, 
/**
 * Those whose answers are on the screen.
 */
questions: Array<Question>, 
/**
 * The first of the other demos is a rival. The rest are more of the same practice.
 */
has_rival: boolean, };
