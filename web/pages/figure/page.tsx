import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { StudyResult } from "../../../analysis/features/studies.ts";
import { download } from "../../../analysis/plot/browser/download.ts";
import { type Dataset, dataAt } from "../../../analysis/plot/chart.ts";
import { DEFAULT_DPI, type PresetName, type Figure } from "../../../analysis/plot/export/print.ts";
import type { FigureFile } from "../../../analysis/features/figure/figure-file.ts";
import {
  printFigureFile,
  runFigure,
  type PanelFacts,
} from "../../../analysis/features/figure/run-figure.ts";
import { writeFigure } from "../../../analysis/features/figure/saved-figure.ts";
import { showCount } from "../../../analysis/model/quantity.ts";
import { Bench, RunStatus } from "../../app/bench.tsx";
import { attempt } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";
import { useReading } from "../../app/use-reading.ts";
import { pool, useRun } from "../../app/use-study.ts";
import { DatasetView } from "../../chart/dataset-view.tsx";
import { ExportButtons, FigureWords, PRESET_LABELS, Preview } from "../../chart/export-parts.tsx";
import { Action } from "../../controls/action.tsx";
import { Group, Select, Tick } from "../../controls/choices.tsx";
import { DropZone } from "../../controls/drop-zone.tsx";
import { TextField } from "../../controls/fields.tsx";
import { FileButton } from "../../controls/file-button.tsx";
import { Sharing } from "../../study/study-bar.tsx";
import { showFigure } from "./editing.ts";
import { linkedFigure, DEFAULTS, SETTINGS, type SettingName } from "./link.ts";
import { openFigure } from "./opening.ts";
import { PanelControls } from "./panel-controls.tsx";
import "./figure.css";

function SizeControls({ figure }: { figure: FigureFile }): JSX.Element {
  const field = (option: SettingName, label: string, unit?: string, usual = ""): JSX.Element => {
    const [name, read] = SETTINGS[option];
    return (
      <TextField
        {...{ option, label, unit }}
        isWide={option === "title"}
        text={String(figure[name] ?? usual)}
        onText={(text) =>
          showFigure({ ...figure, [name]: text.trim() === "" ? undefined : read(text) })
        }
      />
    );
  };
  return (
    <Group title="The figure">
      {field("title", "Title")}
      <Select<PresetName>
        label="Size"
        value={figure.preset ?? "page"}
        choices={PRESET_LABELS}
        onChange={(preset) => showFigure({ ...figure, preset, widthMm: undefined })}
      />
      {figure.panels.length > 1 && field("columns", "Panels in a row", "", "2")}
      {field("dpi", "PNG resolution", "dpi", String(DEFAULT_DPI))}
      <Tick
        label="Greyscale"
        value={figure.greyscale ?? false}
        onChange={(isGrey) => showFigure({ ...figure, greyscale: isGrey || undefined })}
      />
      <details
        open={(figure.widthMm ?? figure.heightMm ?? figure.typePt) !== undefined || undefined}
      >
        <summary>A size of your own</summary>
        {field("width-mm", "Width", "mm")}
        {field("height-mm", "Height", "mm")}
        {field("type-pt", "Type", "pt")}
      </details>
    </Group>
  );
}

export function Page(): JSX.Element {
  const { settings, study: linked, fault } = useReading(DEFAULTS, linkedFigure);
  const figure = useMemo(() => ({ ...linked, units: units.value }), [linked, units.value]);
  const [hasTable, setHasTable] = useState(false);
  const key = useMemo(() => JSON.stringify([linked.panels, linked.columns]), [linked]);
  const [results] = useState(() => new Map<string, StudyResult>());
  const run = useRun(key, (running) => runFigure(pool, figure, { ...running, results }));
  // While a change is on its way or has been refused, the controls go by the last that was run.
  const facts = useRef<PanelFacts[]>([]);
  facts.current = run.result?.facts ?? facts.current;
  const chart = run.status === "done" ? run.result : undefined;
  const printing = useMemo(
    () => chart && attempt(() => printFigureFile(chart, figure)),
    [chart, figure],
  );
  const printed = printing?.value;
  const [picked, pick] = useState(Infinity);
  const { slider } = printed ?? {};
  const step = Math.min(picked, (slider?.steps.length ?? 0) - 1);
  const shown = useMemo(
    () => (printed?.slider ? { ...printed, data: dataAt(printed.slider, step) } : printed),
    [printed, step],
  );
  // The click that ends the typing of a label comes before the figure has been run again.
  const make = async (): Promise<[Figure, Dataset]> => {
    const made = chart ?? (await runFigure(pool, figure, { results }));
    return [printed ?? printFigureFile(made, figure), made.dataset];
  };
  const hasFailed = (run.fault ?? printing?.fault) !== undefined;
  return (
    <Bench
      title="A figure for print"
      settings={settings}
      fault={fault ?? run.fault ?? printing?.fault}
      controls={
        <>
          <SizeControls figure={linked} />
          <PanelControls figure={linked} facts={facts.current} />
        </>
      }
      footer={
        <section class="card figure-sharing" aria-label="Keep and share">
          <div class="toolbar">
            <Action run={() => download("figure.json", [writeFigure(figure)], "application/json")}>
              Save figure
            </Action>
            <FileButton isMultiple onFiles={openFigure}>
              Open figure
            </FileButton>
            <span class="hint">Or drop it on the picture, with any files that it names.</span>
          </div>
          <Sharing
            settings={settings}
            command="npx shufflelab render figure.json --out-dir . --format pdf"
          />
        </section>
      }
    >
      <p class="finding lead">
        {printed
          ? `${showCount(figure.panels.length, "panel")}, shown at print size: ${String(printed.widthMm)} mm wide.`
          : "No figure yet for these settings."}
      </p>
      {chart?.warnings.map((warning) => (
        <p key={warning} class="notice" role="status">
          {warning}
        </p>
      ))}
      <DropZone class="card" onFiles={openFigure}>
        <Preview figure={shown} isTrueSize />
        {slider && (
          <label class="toolbar">
            {slider.label}
            <input
              type="range"
              max={slider.steps.length - 1}
              value={step}
              aria-valuetext={slider.steps[step]}
              onInput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
            />
            <span class="status">{slider.steps[step]}. The HTML file can play it.</span>
          </label>
        )}
        <ExportButtons
          figure={printed}
          make={hasFailed ? undefined : make}
          dpi={figure.dpi ?? DEFAULT_DPI}
        >
          <button aria-expanded={hasTable} onClick={() => setHasTable(!hasTable)}>
            Data table
          </button>
        </ExportButtons>
        <RunStatus run={run} />
        {chart && hasTable && <DatasetView dataset={chart.dataset} title={chart.title} />}
        {printed && <FigureWords figure={printed} />}
      </DropZone>
    </Bench>
  );
}
