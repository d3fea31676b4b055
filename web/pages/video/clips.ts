// The films that have been dropped on the page. A film stays in its tab; its corners and tracks are kept.

import { signal } from "@preact/signals";
import { proxy, wrap, type Remote } from "comlink";
import type { View } from "../../../analysis/features/video/plank/view.ts";
import { InputError } from "../../../analysis/model/input-error.ts";
import type { Track } from "../../../analysis/model/observations.ts";
import type { UnitSystem } from "../../../analysis/model/units.ts";
import type { PlankSize } from "../../../analysis/tables/read/tracks/camera.ts";
import type { Point } from "../../../analysis/tables/read/tracks/corners.ts";
import { draft } from "../../app/store/drafts.ts";
import type { Jobs, Progress, Sighted } from "./tracker.ts";

export interface Clip {
  /** The file's name and size. */
  key: string;
  name: string;
  corners: readonly Point[];
  fps?: number;
  /** With the plank's size then, and its place in the first frame. */
  found?: Omit<Progress, "views"> & { plank: PlankSize; view: View };
  /** The names of the tracks that the user has struck out. */
  struck: string[];
}

export const clips = draft<Clip[]>("table", "the films");
/** What only this tab holds of each clip. */
export const held = new Map<string, { file: File; views: Sighted[] }>();
/** The key of the clip that is open. */
export const shown = signal<string>();

export function addFilms(files: readonly File[]): void {
  for (const file of files.toReversed()) {
    const key = (shown.value = [file.name, file.size].join());
    held.set(key, { views: [], ...held.get(key), file });
    const all = clips.value ?? [];
    if (!all.some((clip) => clip.key === key))
      clips.value = [...all, { key, name: file.name, corners: [], struck: [] }].sort((a, b) =>
        a.name.localeCompare(b.name, "en", { numeric: true }),
      );
  }
}

export function changeClip(key: string, changes: Partial<Clip>): void {
  clips.value = clips.value?.map((clip) => (clip.key === key ? { ...clip, ...changes } : clip));
}

/** Those that are not struck out, on a plank whose size may have been corrected since. */
export function keptTracks({ found, struck }: Clip, { length, width }: PlankSize): Track[] {
  return (found?.tracks ?? [])
    .filter(({ name }) => !struck.includes(name))
    .map((track) => ({
      ...track,
      x: track.x.map((x) => x * (length / (found?.plank.length ?? length))),
      y: track.y.map((y) => y * (width / (found?.plank.width ?? width))),
    }));
}

type Answer<T> = { value?: T; refusal?: Record<UnitSystem, string> };

function valueOf<T>({ value, refusal }: Answer<T>): T {
  if (refusal) throw new InputError((units) => refusal[units]);
  return value as T;
}

const startWorker = (): Worker =>
  new Worker(new URL("./tracker.ts", import.meta.url), { type: "module" });

let viewer: Remote<Jobs> | undefined;

export async function stillOf(file: File, seconds: number) {
  viewer ??= wrap<Jobs>(startWorker());
  return valueOf(await viewer.still(file, seconds));
}

/** In a worker of its own, so that stopping it is at once. */
export async function track(
  file: File,
  options: Parameters<Jobs["track"]>[1],
  report: (progress: Progress) => void,
  stopping: AbortSignal,
): Promise<void> {
  const worker = startWorker();
  const stopped = new Promise<never>((_, reject) => {
    stopping.addEventListener("abort", () => reject(new InputError("Tracking was stopped")));
    worker.addEventListener("error", () => reject(new Error("The tracker failed to start")));
  });
  const onProgress = proxy((progress: Progress) => {
    // A report may already be on its way.
    if (!stopping.aborted) report(progress);
  });
  try {
    valueOf(await Promise.race([wrap<Jobs>(worker).track(file, options, onProgress), stopped]));
  } finally {
    worker.terminate();
  }
}
