// Which worker answers a question, so that no search keeps the other answers waiting.
import type { PictureKind, Question } from "../protocol";

/** The frames and tables, the searches of a second or two, and those of a run, which one worker keeps for reuse. */
export type Lane = "reader" | "searcher" | "racer";

const PICTURES: Record<PictureKind, Lane> = {
  sheet: "reader",
  path: "reader",
  gain: "reader",
  frame: "reader",
  overview: "reader",
  optimum: "searcher",
  card: "searcher",
  session_card: "searcher",
  practice: "searcher",
  strafes: "searcher",
  race: "searcher",
  sectors: "searcher",
  vectors: "searcher",
  review: "racer",
  place: "racer",
  run_card: "racer",
};

export function laneOf(question: Question): Lane {
  if (question.ask === "picture") return PICTURES[question.drawing.kind];
  if (question.ask === "export") return question.line.of === "part" ? "searcher" : "racer";
  if (["run", "review", "report"].includes(question.ask)) return "racer";
  const isSearch = ["first_change", "optimum", "practice", "race", "file"].includes(question.ask);
  return isSearch ? "searcher" : "reader";
}
