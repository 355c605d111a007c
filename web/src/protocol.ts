// The questions that the viewer asks, and their answers. The types come from crates/viewer.
import type { Answers, Request } from "./generated";

export type * from "./generated";

export type Topic = keyof Answers;
export type Question<T extends Topic = Topic> = Request & { ask: T };

export interface Answer<T extends Topic = Topic> {
  value: Answers[T];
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
