// Opens a saved study: goes to its page, and repeats it to see whether the bits match.

import { signal } from "@preact/signals";
import { compareStudy, runStudy } from "../../analysis/features/studies.ts";
import type { Repeat } from "../../analysis/study/running/repeat.ts";
import { units } from "../app/preferences.ts";
import { navigate, route } from "../app/route.ts";
import { pool } from "../app/use-study.ts";
import { readFile } from "../controls/file-button.tsx";
import { placeOf } from "../pages/places.ts";

/** The verdict on the study just opened, for as long as its address stands. */
export const opened = signal<{ name: string; repeat: Repeat; at: typeof route.value } | undefined>(
  undefined,
);

export async function openStudyFile(file: File): Promise<void> {
  const { readStudy } = await import("../../analysis/features/saved-study.ts");
  const saved = await readFile(file, readStudy);
  const { study } = saved;
  const [page, options] = placeOf(saved, file.name);
  navigate(page, options, saved.units ?? units.value);
  const at = route.value;
  const leaving = new AbortController();
  const unsubscribe = route.subscribe((now) => {
    if (now !== at) leaving.abort();
  });
  try {
    const result = await runStudy(pool, study, { signal: leaving.signal });
    opened.value = { name: file.name, repeat: compareStudy(saved, result), at };
  } catch (error) {
    if (!leaving.signal.aborted) throw error;
  } finally {
    unsubscribe();
  }
}
