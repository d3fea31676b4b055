// The latest try at reading some files. Each new file or answer ends the try before it.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { FACTS } from "../../analysis/model/equipment/facts.ts";
import { InputError } from "../../analysis/model/input-error.ts";
import { draft } from "../app/store/drafts.ts";
import { sources as keptSources, type KeptSource } from "../study/observed.ts";
import { begun, tryReading, type Attempt } from "./attempt.ts";
import { LAYOUT_OPTIONS } from "./layout.ts";
import type { Answers, Source, Values, Wanted } from "./types.ts";

export interface Taking<What extends keyof Values, Taken> {
  /** The page whose drafts these are, and what the files hold, in words. */
  page?: string;
  what: string;
  wanted: Wanted & { what: What };
  /** The answers that a new file starts with. */
  given?: Answers;
  /** The files of the shots in use, and what `take` made of them. */
  kept?: { source: KeptSource | undefined; taken: Taken | undefined };
  /**
   * Throws if the readings will not do. `corrected` is what the same files gave with other answers.
   * `source` keeps the files, and gives their name in links.
   */
  take: (
    value: Values[What],
    corrected: Taken | undefined,
    how: { answers: Answers; source: () => string },
  ) => Taken;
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

  /** With `restoring`, shows how the shots in use were read, and takes nothing. */
  const read = async (
    sources: Source[],
    changes: Answers = {},
    restoring?: Attempt<Taken>,
  ): Promise<void> => {
    const { page = "table", what, wanted, given = {} } = latest.taking;
    // Corners take care to mark, so they are there again when the same file is.
    const layout = draft<{ key: string; answers: Answers }>(page, `the layout of ${what}`);
    const key = keyOf(sources);
    const before =
      restoring ??
      (latest.last?.sources === sources
        ? latest.last
        : begun<Taken>(sources, layout.value?.key === key ? layout.value.answers : given));
    const answers = { ...before.answers, ...changes };
    if (LAYOUT_OPTIONS.some((name) => name in changes)) layout.value = { key, answers };
    latest.reading.abort();
    const { signal: stopping } = (latest.reading = new AbortController());
    show({ ...before, answers, isReading: true });

    const count = restoring ? 0 : 1;
    readsInHand.value += count;
    const { seen, value, error } = await tryReading(sources, wanted, answers, stopping);
    readsInHand.value -= count;
    if (stopping.aborted) return;
    // An answer that spoils the reading must stay on screen, to be taken back.
    const { preview, taken } = before;
    const attempt = { ...begun<Taken>(sources, answers), preview, taken, ...seen, error };
    const { length = FACTS.plankLength.value, width = FACTS.plankWidth.value } = wanted;
    const markedOn = answers.corners?.length === 4 ? { length, width } : answers.markedOn;
    const source = (): string => keptSources.idOf(sources, { answers, markedOn });
    try {
      if (!error && !restoring)
        attempt.taken = latest.taking.take(value as Values[What], taken, { answers, source });
    } catch (refusal) {
      attempt.error = refusal;
    }
    show(attempt);
  };
  // The shots in use may change from outside: by a reload, by Back, or with the table.
  const { source, taken } = taking.kept ?? {};
  useEffect(() => {
    if (latest.last?.taken === taken) return;
    latest.reading.abort();
    setLast((latest.last = undefined));
    if (!source) return;
    const files = keptSources.filesOf(source);
    void read(files, {}, { ...begun<Taken>(files, source.answers), taken });
  }, [taken]);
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
