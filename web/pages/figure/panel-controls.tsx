// The order of the panels, and the controls of the one in hand.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isOfEnds, planOf } from "../../../analysis/features/figure/plots/index.ts";
import { scalesOfPlot } from "../../../analysis/features/figure/plots/quantities.ts";
import { panelLetter } from "../../../analysis/plot/panels/grid.ts";
import { LEGEND_PLACES, type LegendPlace } from "../../../analysis/plot/panels/panel.ts";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import { formatStudy } from "../../../analysis/features/studies.ts";
import {
  isPlot,
  type FigureFile,
  type Panel,
} from "../../../analysis/features/figure/figure-file.ts";
import { asPlot, type PanelFacts } from "../../../analysis/features/figure/run-figure.ts";
import { InputError } from "../../../analysis/model/input-error.ts";
import { Action } from "../../controls/action.tsx";
import { Group, Segments, Select } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { gridOptions } from "../../study/grids.ts";
import { linkedStudy, shotIn } from "../../study/links.ts";
import { readingOptions } from "../../study/readings.ts";
import { showFigure, type PanelProps } from "./editing.ts";
import { PlotControls } from "./plot-controls.tsx";
import { PointsControls } from "./points-controls.tsx";
import { TextList } from "./text-list.tsx";

const LEGEND_LABELS = Object.fromEntries(
  LEGEND_PLACES.map((place) => [place, capitalised(place.replace("-", " "))]),
);

function StudyControls({ panel, onChange }: PanelProps): JSX.Element {
  const { study } = panel;
  const kept = [...gridOptions(shotIn(study)), ...readingOptions(study)];
  const take = (texts: string[]): void => {
    const options = texts.map((text) => {
      const parts = /^(?:--)?([a-z-]+)[\s=]+(.+)$/.exec(text);
      if (!parts) throw new InputError("expected an option and its value, such as offset 5");
      return [parts[1], parts[2]] as const;
    });
    const next = linkedStudy(study.kind, [...options, ...kept]);
    onChange({ ...panel, study: next });
  };
  return (
    <Group title={`The ${study.kind}`}>
      <TextList
        noun="Setting"
        help={`As on the command line, such as tilt 0.001.${kept.length > 0 ? " Its readings stay as they are." : ""}`}
        texts={formatStudy(study).map((pair) => pair.join(" "))}
        onTexts={take}
      />
    </Group>
  );
}

export function PanelControls({
  figure,
  facts,
}: {
  figure: FigureFile;
  facts: readonly PanelFacts[];
}): JSX.Element {
  const { panels } = figure;
  const [picked, pick] = useState(Infinity);
  const index = Math.min(picked, panels.length - 1);
  const panel = panels[index];
  const arrange = (next: readonly Panel[], at: number): void => {
    showFigure({ ...figure, panels: next });
    pick(at);
  };
  const moveTo = (at: number): void =>
    arrange(panels.toSpliced(index, 1).toSpliced(at, 0, panel), at);
  const onChange = (next: Panel): void => arrange(panels.with(index, next), index);
  const { heading, legend, study, slider } = panel;
  const plan = isPlot(panel) ? planOf(panel) : undefined;
  const known: Partial<PanelFacts> = plan
    ? { scope: plan.scope, scales: scalesOfPlot(plan) }
    : (facts.at(index) ?? {});
  const { scales, scope, plot } = known;
  const sliders = ["time", ...("axes" in study ? study.axes.map(({ name }) => name) : [])];
  return (
    <>
      <Group title="Panels">
        <Segments
          label="Panel"
          value={panelLetter(index)}
          choices={Object.fromEntries(
            panels.map((_, i) => [panelLetter(i), `(${panelLetter(i)})`]),
          )}
          onChange={(letter) => pick(panels.findIndex((_, i) => panelLetter(i) === letter))}
        />
        <div class="toolbar">
          <Action isDisabled={index === 0} run={() => moveTo(index - 1)}>
            Earlier
          </Action>
          <Action isDisabled={index === panels.length - 1} run={() => moveTo(index + 1)}>
            Later
          </Action>
          <Action run={() => arrange(panels.toSpliced(index, 0, panel), index + 1)}>
            Duplicate
          </Action>
          <Action
            isDisabled={panels.length === 1}
            run={() => arrange(panels.toSpliced(index, 1), index)}
          >
            Remove
          </Action>
        </div>
        <p class="hint">“Edit this figure”, under a chart on any page, adds it here.</p>
      </Group>
      <div key={index} class="panel-controls">
        <Group title={`Panel (${panelLetter(index)})${isPlot(panel) ? "" : `: ${panel.chart}`}`}>
          <TextField
            isWide
            label="Heading"
            text={heading ?? ""}
            onText={(text) => onChange({ ...panel, heading: text || undefined })}
          />
          <Select<LegendPlace>
            label="Legend"
            value={legend ?? "below"}
            choices={LEGEND_LABELS}
            onChange={(place) =>
              onChange({ ...panel, legend: place === "below" ? undefined : place })
            }
          />
          <Select
            label="Slider"
            value={slider ?? ""}
            choices={{ "": "None", ...Object.fromEntries(sliders.map((name) => [name, name])) }}
            onChange={(name) => onChange({ ...panel, slider: name || undefined })}
          />
          {!isPlot(panel) && plot && (
            <div class="toolbar">
              <Action run={() => onChange(asPlot(panel, plot))}>Choose axes and points</Action>
            </div>
          )}
        </Group>
        {scales && <PlotControls {...{ panel, scales, scope, onChange }} />}
        {isPlot(panel) && isOfEnds(panel) && <PointsControls panel={panel} onChange={onChange} />}
        <StudyControls panel={panel} onChange={onChange} />
      </div>
    </>
  );
}
