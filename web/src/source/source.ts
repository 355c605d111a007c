// Where the viewer's answers come from: the engine in the page, or those stored in a report.
import type { Answer, Question, Said, Topic } from "../protocol";
import { Signal } from "../signal";

export interface Demo {
  /** Names it in questions. It changes when the demo is analysed again with a map. */
  id: number;
  /** Names it to the user and in the address. */
  name: string;
  map: string;
}

export interface Failure {
  file: string;
  cause: Said;
}

/** An answer that cannot be had, with the reason. */
export class Refusal extends Error {
  constructor(readonly said: Said) {
    super(said.en);
  }
}

export abstract class Source extends Signal {
  demos: Demo[] = [];
  failures: Failure[] = [];

  /** The demos that `demo` can race against. */
  abstract rivalsOf(demo: Demo): Demo[];

  /** A question that has not been started on is dropped once `signal` aborts. */
  abstract ask<T extends Topic>(question: Question<T>, signal?: AbortSignal): Promise<Answer<T>>;
}
