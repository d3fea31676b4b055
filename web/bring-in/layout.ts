// How a file is laid out: its columns, fps, corners and picture, spelt as for the command.

import { cornersOf } from "../../analysis/tables/read/tracks/corners.ts";
import { checkFps } from "../../analysis/tables/read/tracks/times.ts";
import { pairsOf } from "../../analysis/tables/sheet/headings.ts";
import { withOption } from "../../analysis/model/input-error.ts";
import { parseQuantity } from "../../analysis/model/quantity.ts";
import { textOf, type OptionTexts } from "../../analysis/model/shot/options.ts";
import type { Answers } from "./types.ts";

const READERS = {
  columns: (text: string) => Object.fromEntries(pairsOf(text)),
  fps(text: string) {
    const fps = withOption("fps", () => parseQuantity(text, "ratio"));
    checkFps(fps);
    return fps;
  },
  corners: cornersOf,
  picture: (text: string) => text.trim(),
} satisfies Partial<Record<keyof Answers, (text: string) => unknown>>;

type LayoutOption = keyof typeof READERS;
export const LAYOUT_OPTIONS = Object.keys(READERS) as LayoutOption[];

/** One option as it was typed. An empty field takes the answer back. */
export function typedLayout(option: LayoutOption, text = ""): Answers {
  return { [option]: text.trim() === "" ? undefined : READERS[option](text) };
}

export function linkedLayout(options: OptionTexts): Answers {
  return LAYOUT_OPTIONS.reduce(
    (all, option) => ({ ...all, ...typedLayout(option, textOf(options, option)) }),
    {},
  );
}

export const NO_LAYOUT = linkedLayout([]);

export function layoutOptions({ columns = {}, fps, corners = [], picture }: Answers) {
  const pairs = Object.entries(columns).map((pair) => pair.join("="));
  return {
    columns: pairs.join() || undefined,
    fps: fps?.toString(),
    picture,
    corners: corners.length === 4 ? corners.join(" ") : undefined,
  };
}
