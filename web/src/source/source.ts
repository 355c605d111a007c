// Where the viewer's answers come from: the engine in the page, or those stored in a report.
import type { Answer, Question, Said, Topic } from "../protocol";
import { Signal } from "../signal";

export interface Demo {
  /** Names it in questions. It changes when the demo is analysed again with a map. */
  id: number;
  /** Names it to the user. */
  name: string;
  /** Names it in the address: its file's name, a tilde and the digest of its bytes. No other demo has it. */
  key: string;
  map: string;
}

export const fileOf = (key: string) => key.replace(/~\w*$/, "");

/** The demo that an address names. A file's name alone does if only one demo has it. */
export function named<T extends Demo>(demos: T[], key: string | undefined): T | undefined {
  const alike = demos.filter((demo) => fileOf(demo.key) === key);
  return demos.find((demo) => demo.key === key) ?? (alike.length === 1 ? alike[0] : undefined);
}

export interface Failure {
  file: string;
  cause: Said;
  /** That of a demo that was open before a reload. */
  key?: string;
}

/** An answer that cannot be had, with the reason. */
export class Refusal extends Error {
  constructor(readonly said: Said) {
    super(said.en);
  }
}

/** Is told what share of the searches for an answer is over. */
export type Progress = (share: number) => void;

export abstract class Source extends Signal {
  demos: Demo[] = [];
  failures: Failure[] = [];

  /** The demos that `demo` can race against. */
  abstract rivalsOf(demo: Demo): Demo[];

  /** A question that has not been started on is dropped once `signal` aborts. */
  abstract ask<T extends Topic>(
    question: Question<T>,
    signal?: AbortSignal,
    progress?: Progress,
  ): Promise<Answer<T>>;
}
