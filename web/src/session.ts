// What every component may need, and the hook by which it asks.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { type Answer, keyOf, type Question, type Topic } from "./protocol";
import type { Route } from "./route";
import { Refusal, type Source } from "./source/source";
import { language } from "./words";

export interface Session {
  source: Source;
  route: Route;
  isDark: boolean;
  /** Shows a short message for a moment. */
  announce(message: string): void;
}

export const SessionContext = createContext<Session>(null!);
export const useSession = () => useContext(SessionContext);

export interface Asked<T extends Topic> extends Partial<Answer<T>> {
  refusal?: Refusal;
  isPending: boolean;
  again(): void;
}

/** The questions whose answers are on the screen, which a saved report must hold. */
export const onScreen = new Set<Question>();

/** The answer in the current language. The one in the language before stays until it is here. */
export function useAnswer<T extends Topic>(question: (Question<T> & { ask: T }) | null): Asked<T> {
  const { source } = useSession();
  const key = question && keyOf(question);
  const [state, setState] = useState<{ key: string; answer?: Answer<T>; refusal?: Refusal }>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!question || !key) return;
    const leaving = new AbortController();
    const settle = (outcome: object) => leaving.signal.aborted || setState({ key, ...outcome });
    source.ask<T>({ ...question, language: language() }, leaving.signal).then(
      (answer) => settle({ answer }),
      (error) => (error instanceof Refusal ? settle({ refusal: error }) : reportError(error)),
    );
    onScreen.add(question);
    return () => (onScreen.delete(question), leaving.abort());
  }, [key, question?.ask === "scenery" || language(), tries]);
  const known = state?.key === key ? state : undefined;
  return {
    ...known?.answer,
    refusal: known?.refusal,
    isPending: key !== null && !known,
    again: () => (setState(undefined), setTries(tries + 1)),
  };
}
