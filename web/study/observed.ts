// Observed shots in links, and the files that they were read from.

import { strFromU8, strToU8 } from "fflate";
import { withOption } from "../../analysis/model/input-error.ts";
import { checkObservations, type Observations } from "../../analysis/model/observations.ts";
import { textOf, type OptionTexts } from "../../analysis/model/shot/options.ts";
import { setUp } from "../../analysis/model/shot/setup.ts";
import type { Shot } from "../../analysis/model/shot/shot.ts";
import { KEYS, recordAt } from "../app/store/records.ts";
import type { Answers, Source } from "../bring-in/types.ts";
import { keeper } from "./kept.ts";

export const observed = keeper<Observations>(
  KEYS.observations,
  "a link cannot hold observed shots, and this browser does not have those that it names. Open their file instead",
  (stored, option) => {
    withOption(option, () => checkObservations(stored));
    return stored;
  },
);

/** Files as they were brought in, so that they can be read again in another way. */
export interface KeptSource {
  /** JSON holds no bytes, so a file has a character for each. */
  files: { name: string; text?: string; bytes?: string }[];
  answers: Answers;
  /** The plank's size when its corners placed the tracks. */
  markedOn?: { length: number; width: number };
}

const keptSources = keeper<KeptSource>(KEYS.source, "", (stored) => stored);

export const sources = {
  idOf: (files: Source[], rest: Omit<KeptSource, "files">): string =>
    keptSources.idOf({
      files: files.map(([name, contents]) =>
        typeof contents === "string"
          ? { name, text: contents }
          : { name, bytes: strFromU8(contents, true) },
      ),
      ...rest,
    }),
  in: (options: OptionTexts) =>
    recordAt(KEYS.source + (textOf(options, "source") ?? "")) as KeptSource | undefined,
  filesOf: ({ files }: KeptSource): Source[] =>
    files.map(({ name, text, bytes = "" }) => [name, text ?? strToU8(bytes, true)]),
};

/** Corners give a point as a share of the plank's length and width, whatever those turn out to be. */
export function scaledTo<Shots extends Observations>(
  shots: Shots,
  shot: Shot,
  options: OptionTexts,
): Shots {
  const { length, width } = setUp(shot).values;
  const marked = sources.in(options)?.markedOn;
  if (!marked || !shots.tracks || (marked.length === length && marked.width === width))
    return shots;
  const tracks = shots.tracks.map((track) => ({
    ...track,
    x: track.x.map((x) => (x / marked.length) * length),
    y: track.y.map((y) => (y / marked.width) * width),
  }));
  return { ...shots, tracks };
}
