// Under every chart: the choices for its export, which each page remembers.

import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { Chart } from "../../analysis/plot/chart.ts";
import {
  DEFAULT_DPI,
  MAX_TITLE_LENGTH,
  pixelSize,
  printFigure,
  type PresetName,
} from "../../analysis/plot/export/print.ts";
import { parseWhole } from "../../analysis/model/shot/options.ts";
import { units } from "../app/preferences.ts";
import { route } from "../app/route.ts";
import { draft } from "../app/store/drafts.ts";
import { Select, Tick } from "../controls/choices.tsx";
import { TextField } from "../controls/fields.tsx";
import { ExportButtons, FigureWords, PRESET_LABELS, Preview } from "./export-parts.tsx";

interface ExportChoices {
  preset?: PresetName;
  greyscale?: boolean;
  dpi?: number;
  /** By the chart's own title, so that one typed for a chart is never put on another. */
  titles?: Partial<Record<string, string>>;
}

export function ExportPanel({ chart }: { chart: Chart }): JSX.Element {
  const kept = draft<ExportChoices>(route.value.page, "the export");
  const { preset = "page", greyscale = false, dpi = DEFAULT_DPI, titles = {} } = kept.value ?? {};
  const choose = (choices: ExportChoices): void => {
    kept.value = { ...kept.value, ...choices };
  };
  const title = titles[chart.title];
  const titleId = useId();
  const figure = useMemo(
    () => printFigure(chart, { preset, title, greyscale, units: units.value }),
    [chart, preset, title, greyscale, units.value],
  );
  const takeDpi = (text: string): void => {
    pixelSize(figure, parseWhole(text, "dpi"));
    choose({ dpi: Number(text) });
  };
  return (
    <div class="export">
      <div class="field wide">
        <label for={titleId}>Title</label>
        <span class="entry">
          <input
            id={titleId}
            type="text"
            maxLength={MAX_TITLE_LENGTH}
            value={title ?? chart.title}
            onInput={(event) =>
              choose({ titles: { ...titles, [chart.title]: event.currentTarget.value } })
            }
          />
        </span>
      </div>
      <div class="toolbar spaced">
        <Select<PresetName>
          label="Size"
          value={preset}
          choices={PRESET_LABELS}
          onChange={(next) => choose({ preset: next })}
        />
        <TextField label="PNG resolution" unit="dpi" text={String(dpi)} onText={takeDpi} />
        <Tick
          label="Greyscale"
          value={greyscale}
          onChange={(next) => choose({ greyscale: next })}
        />
      </div>
      <Preview figure={figure} />
      <ExportButtons figure={figure} make={() => [figure, chart.dataset]} dpi={dpi} />
      <FigureWords figure={figure} />
    </div>
  );
}
