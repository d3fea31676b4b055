// A figure as a link: its settings as options, and each panel as JSON under its letter.

import { PRESET_NAMES } from "../../../analysis/plot/export/print.ts";
import { panelLetter } from "../../../analysis/plot/panels/grid.ts";
import { MAX_PANELS, type FigureFile } from "../../../analysis/features/figure/figure-file.ts";
import { checkFigure } from "../../../analysis/features/figure/saved-figure.ts";
import { InputError, withOption } from "../../../analysis/model/input-error.ts";
import { parseQuantity } from "../../../analysis/model/quantity.ts";
import { parseChoice, type OptionTexts } from "../../../analysis/model/shot/options.ts";
import { inches } from "../../../analysis/model/units.ts";

const number = (text: string): number => parseQuantity(text, "ratio");

/** By option: the field that it sets, and how its text is read. The units are the link's own. */
export const SETTINGS = {
  title: ["title", String],
  preset: ["preset", (text) => parseChoice(text, PRESET_NAMES)],
  "width-mm": ["widthMm", number],
  "height-mm": ["heightMm", number],
  "type-pt": ["typePt", number],
  dpi: ["dpi", number],
  greyscale: ["greyscale", (text) => parseChoice(text, ["true", "false"]) === "true"],
  columns: ["columns", number],
} as const satisfies Record<string, [keyof FigureFile, (text: string) => unknown]>;
export type SettingName = keyof typeof SETTINGS;

const LETTERS = Array.from({ length: MAX_PANELS }, (_, i) => panelLetter(i));
/** Firefox opens no longer address. */
const MAX_LINK_LENGTH = 1e6;

export function figureOptions(figure: FigureFile): OptionTexts {
  if (figure.panels.length > MAX_PANELS)
    throw new InputError(`a figure holds at most ${String(MAX_PANELS)} panels`);
  const options: OptionTexts = [
    ...Object.entries(SETTINGS).flatMap(([option, [field]]) =>
      figure[field] === undefined ? [] : [[option, String(figure[field])] as const],
    ),
    ...figure.panels.map((panel, i) => [LETTERS[i], JSON.stringify(panel)] as const),
  ];
  if (encodeURIComponent(options.join()).replaceAll("%2C", ",").length > MAX_LINK_LENGTH)
    throw new InputError(
      "this figure has too many readings for a link, and so for this page; draw it with npx shufflelab render",
    );
  return options;
}

function parsePanel(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("expected a panel as JSON; the link may have been cut short");
  }
}

export function linkedFigure(options: OptionTexts): FigureFile {
  const isPanel = ([option]: OptionTexts[number]): boolean => LETTERS.includes(option);
  const settings = options
    .filter((pair) => !isPanel(pair))
    .map(([option, text]) => {
      if (!Object.hasOwn(SETTINGS, option))
        throw new InputError("is not a setting of a figure", option);
      const [field, read] = SETTINGS[option as SettingName];
      return [field, withOption(option, () => read(text))];
    });
  const panels = options
    .filter(isPanel)
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([letter, text]) => withOption(letter, () => parsePanel(text)));
  return checkFigure({ ...Object.fromEntries(settings), panels } as FigureFile);
}

export const DEFAULTS = figureOptions({
  panels: [
    {
      x: "q",
      y: "drift/offset",
      curves: [{ formula: "q", label: "Closed form" }],
      study: {
        kind: "sweep",
        shot: { offset: inches(5) },
        axes: [{ name: "crown", from: 0, to: inches(0.03), count: 61 }],
      },
    },
  ],
});
