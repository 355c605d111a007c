import { useLayoutEffect, useReducer } from "preact/hooks";

/** Something that tells when it has changed. */
export class Signal {
  #listeners = new Set<() => void>();

  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  protected changed() {
    this.#listeners.forEach((listener) => listener());
  }
}

/** Draws the component again whenever `signal` changes, and gives a number that then grows. */
export function useSignal(signal: Signal): number {
  const [count, bump] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => signal.listen(bump), [signal]);
  return count;
}
