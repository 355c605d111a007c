// The files that wait to be read, and those that were left when the user cancelled.
import { Stopped } from "./engine";
import { printable } from "./printable";

export interface Task {
  name: string;
  /** It is a demo, or may hold some, and so has a row on the sheet even if it is never read. */
  isInput: boolean;
  key?: string;
  run(): Promise<void>;
}

export class Queue {
  progress: { name: string; done: number; total: number } | null = null;
  /** The first is under way. */
  waiting: Task[] = [];
  cancelled: Task[] = [];
  #working: Promise<void> = Promise.resolve();

  constructor(private changed: () => void) {}

  plan(task: Task) {
    this.waiting.push(task);
    this.progress ??= { name: printable(task.name), done: 0, total: 0 };
    this.progress.total++;
  }

  /** Resolves when nothing waits. */
  work(): Promise<void> {
    this.changed();
    return (this.#working = this.#working.then(() => this.#work()));
  }

  /** The caller stops the engine, which ends the task under way. */
  cancel() {
    this.cancelled = [...this.cancelled, ...this.waiting.splice(0)];
  }

  resume(): Promise<void> {
    this.cancelled.forEach((task) => this.plan(task));
    this.cancelled = [];
    return this.work();
  }

  async #work() {
    for (let task; (task = this.waiting.at(0)); this.progress!.done++) {
      this.progress!.name = printable(task.name);
      this.changed();
      try {
        await task.run();
      } catch (error) {
        // A search that was stopped may have shared its engine. Unless it was cancelled, the task comes again.
        if (error instanceof Stopped) continue;
        reportError(error);
      }
      if (this.waiting[0] === task) this.waiting.shift();
    }
    this.progress = null;
    this.changed();
  }
}
