// The latest try at reading some files. Each new file or answer ends the try before it.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../../analysis/model/input-error.ts";
import { draft } from "../../../app/store/drafts.ts";
import { begun, tryReading, type Attempt } from "./attempt.ts";
import type { Answers, Source, Values, Wanted } from "./types.ts";

export interface Taking<What extends keyof Values, Taken> {
  /** The page whose drafts these are, and what the files hold, in words. */
  page?: string;
  what: string;
  wanted: Wanted & { what: What };
  /** The answers that a new file starts with. */
  given?: Answers;
  /** Throws if the readings will not do. `corrected` is what the same files gave with other answers. */
  take: (value: Values[What], corrected: Taken | undefined, answers: Answers) => Taken;
}

/** While a file is being read, the table is about to change. */
export const readsInHand = signal(0);

const keyOf = (sources: Source[]): string =>
  sources.map(([name, { length }]) => [name, length]).join();

export function useAttempt<What extends keyof Values, Taken>(taking: Taking<What, Taken>) {
  const [last, setLast] = useState<Attempt<Taken>>();
  const latest = useRef({ taking, last, reading: new AbortController() }).current;
  latest.taking = taking;
  useEffect(() => () => latest.reading.abort(), []);
  const show = (attempt: Attempt<Taken>): void => setLast((latest.last = attempt));

  const read = async (sources: Source[], changes: Answers = {}): Promise<void> => {
    const { page = "table", what, wanted, given = {} } = latest.taking;
    // Corners take care to mark, so they are there again when the same file is.
    const layout = draft<{ key: string; answers: Answers }>(page, `the layout of ${what}`);
    const key = keyOf(sources);
    const before =
      latest.last?.sources === sources
        ? latest.last
        : begun<Taken>(sources, layout.value?.key === key ? layout.value.answers : given);
    const answers = { ...before.answers, ...changes };
    if (["columns", "fps", "corners"].some((name) => name in changes))
      layout.value = { key, answers };
    latest.reading.abort();
    const { signal: stopping } = (latest.reading = new AbortController());
    show({ ...before, answers, isReading: true });

    readsInHand.value++;
    const { seen, value, error } = await tryReading(sources, wanted, answers, stopping);
    readsInHand.value--;
    if (stopping.aborted) return;
    // An answer that spoils the reading must stay on screen, to be taken back.
    const { preview, taken } = before;
    const attempt = { ...begun<Taken>(sources, answers), preview, taken, ...seen, error };
    try {
      if (!error) attempt.taken = latest.taking.take(value as Values[What], taken, answers);
    } catch (refusal) {
      attempt.error = refusal;
    }
    show(attempt);
  };
  const fail = (error: unknown): void => {
    latest.reading.abort();
    show({ ...(latest.last ?? begun([], {})), isReading: false, error });
  };
  return {
    last,
    read: (sources: Source[], changes?: Answers): void => void read(sources, changes),
    fail,
    stop: (): void => fail(new InputError("Reading was stopped")),
  };
}
