// The axes of a plot, and what is drawn on them. Numbers are typed in the units on show.

import type { JSX } from "preact";
import {
  type PlotPanel,
  type Panel,
  isPlot,
} from "../../../analysis/features/figure/figure-file.ts";
import { parseEdits } from "../../../analysis/features/figure/options.ts";
import { hasPaths, isOfEnds } from "../../../analysis/features/figure/plots/index.ts";
import type { PanelFacts } from "../../../analysis/features/figure/run-figure.ts";
import { formatNumber } from "../../../analysis/model/quantity.ts";
import { textOf, without, type OptionTexts } from "../../../analysis/model/shot/options.ts";
import { inputOf } from "../../../analysis/model/shot/records/inputs.ts";
import type { Direction } from "../../../analysis/plot/marks/editing.ts";
import type { Scale } from "../../../analysis/plot/marks/graphic.ts";
import { typedTitle, unitOf } from "../../../analysis/plot/marks/scales.ts";
import type { Edits } from "../../../analysis/plot/plot-options.ts";
import { units } from "../../app/preferences.ts";
import { changed } from "../../app/settings.ts";
import { Group, Tick } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { FormulaField } from "../../controls/formula/formula-field.tsx";
import { linkedStudy, linkOptions } from "../../study/links.ts";
import type { PanelProps } from "./editing.ts";
import { TextList } from "./text-list.tsx";

type Props = PanelProps & Pick<PanelFacts, "scales" | "scope">;

function shownOn(scale: Scale = {}): (value: number) => string {
  return (value) => formatNumber(Number((value / unitOf(scale, units.value).size).toPrecision(12)));
}

/** Reads them as the command does. */
function read({ scales }: Props, option: string, texts: readonly string[]): Edits {
  return parseEdits(
    texts.filter((text) => text.trim() !== "").map((text) => [option, text]),
    scales,
    units.value,
  );
}

/** What was set for one quantity would be false of another, or would hide it. */
function withFormula(
  panel: Panel,
  direction: Direction,
  text: string | undefined,
): Partial<PlotPanel> {
  const cleared = {
    [direction]: text,
    [`${direction}Label`]: undefined,
    [`${direction}Range`]: undefined,
  };
  if (direction === "z") return { ...cleared, levels: undefined };
  return {
    ...cleared,
    notes: undefined,
    lines: panel.lines?.filter((line) => line[direction] === undefined),
  };
}

interface FormulaProps extends Props {
  label: string;
  option: string;
  text: string;
  placeholder?: string;
  withText: (text: string | undefined) => Partial<PlotPanel>;
}

/** The field sees the study's options beside its own, so that it can give the study a constant. */
function Formula({
  panel,
  scope = new Map(),
  onChange,
  option,
  withText,
  label,
  text,
  placeholder,
}: FormulaProps): JSX.Element {
  const own = linkOptions(panel.study);
  const options: OptionTexts = text === "" ? own : [...own, [option, text]];
  const replace = (next: OptionTexts): boolean => {
    const rest = without(next, option);
    const study = String(rest) === String(own) ? panel.study : linkedStudy(panel.study.kind, rest);
    onChange({ ...panel, ...withText(textOf(next, option)), study });
    return true;
  };
  return (
    <FormulaField
      {...{ label, text, placeholder }}
      grammar={{ option, scope }}
      settings={{
        ...{ options, replace, restore: () => replace(options) },
        change: (changes) => replace(changed(options, changes)),
      }}
    />
  );
}

function AxisControls({ direction, ...props }: Props & { direction: Direction }): JSX.Element {
  const { panel, scales, onChange } = props;
  const scale = scales[direction];
  const [show, { symbol }] = [shownOn(scale), unitOf(scale ?? {}, units.value)];
  const log =
    panel.log ?? (["x", "y"] as const).filter((each) => !isPlot(panel) && scales[each].log);
  const field = (
    label: string,
    option: string,
    name: keyof Edits,
    text = "",
    unit?: string,
  ): JSX.Element => (
    <TextField
      isWide
      {...{ label, text, unit }}
      onText={(typed) => onChange({ ...panel, [name]: read(props, option, [typed])[name] })}
    />
  );
  const title = panel[`${direction}Label`];
  return (
    <>
      {isPlot(panel) && (direction !== "z" || isOfEnds(panel)) && (
        <Formula
          {...props}
          label={direction === "z" ? "z, for a map" : direction}
          option={direction}
          text={panel[direction] ?? ""}
          placeholder={direction === "z" ? "none" : undefined}
          withText={(text) =>
            text === panel[direction] ? {} : withFormula(panel, direction, text)
          }
        />
      )}
      {scale &&
        field(
          `${direction} label`,
          `${direction}-label`,
          `${direction}Label`,
          title && typedTitle(title, scale, units.value)[0],
        )}
      {scale &&
        !scale.names &&
        field(
          `${direction} range`,
          `${direction}-range`,
          `${direction}Range`,
          panel[`${direction}Range`]?.map(show).join(":"),
          symbol,
        )}
      {direction !== "z" && (
        <Tick
          label={`Logarithmic ${direction}`}
          value={log.includes(direction)}
          onChange={(isLog) =>
            onChange({
              ...panel,
              log: isLog ? [...log, direction] : log.filter((each) => each !== direction),
            })
          }
        />
      )}
      {direction === "z" &&
        scale &&
        field("Contours at", "levels", "levels", panel.levels?.map(show).join(", "), symbol)}
    </>
  );
}

function TheoryControls(props: Props & { panel: PlotPanel }): JSX.Element {
  const { panel, onChange } = props;
  const { curves = [] } = panel;
  return (
    <Group title="Theory lines">
      {[...curves, { formula: "" }].map((curve, i) => (
        <div key={i} class="stack">
          <Formula
            {...props}
            label={`Theory line ${String(i + 1)}`}
            option="curve"
            text={curve.formula}
            placeholder="none"
            withText={(formula) => ({
              curves: curves.toSpliced(i, 1, ...(formula ? [{ ...curve, formula }] : [])),
            })}
          />
          {i < curves.length && (
            <TextField
              isWide
              label="Named"
              fullLabel={`Named: theory line ${String(i + 1)}`}
              text={curves[i].label ?? ""}
              onText={(label) =>
                onChange({
                  ...panel,
                  curves: curves.with(i, { ...curve, label: label || undefined }),
                })
              }
            />
          )}
        </div>
      ))}
      <Tick
        label="Strip of residuals"
        value={panel.residuals ?? false}
        onChange={(isOn) => onChange({ ...panel, residuals: isOn || undefined })}
      />
    </Group>
  );
}

function GuideControls(props: Props): JSX.Element {
  const { panel, scales, onChange } = props;
  const [showX, showY] = [shownOn(scales.x), shownOn(scales.y)];
  const { notes = [], lines = [] } = panel;
  return (
    <details>
      <summary>Notes and reference lines</summary>
      <TextList
        noun="Note"
        help="Such as 0.5, 0.4, Fast wax"
        texts={notes.map(({ x, y, text }) => `${showX(x)}, ${showY(y)}, ${text}`)}
        onTexts={(texts) => onChange({ ...panel, notes: read(props, "note", texts).notes })}
      />
      <TextList
        noun="Line"
        help="Such as y = 1, Focus"
        texts={lines.map(
          ({ x, y = NaN, label }) =>
            (x === undefined ? `y = ${showY(y)}` : `x = ${showX(x)}`) + (label ? `, ${label}` : ""),
        )}
        onTexts={(texts) => onChange({ ...panel, lines: read(props, "line", texts).lines })}
      />
    </details>
  );
}

/** The motion starts as speed against time, and the ends as drift against the last input swept. */
function withPath({ study, heading, legend }: PlotPanel, path: boolean): PlotPanel {
  const swept = "axes" in study ? study.axes.at(-1) : undefined;
  const x = swept && "shot" in study ? inputOf(study.shot, swept.name).symbol : "x";
  return {
    ...(path ? { path, x: "time", y: "speed" } : { x, y: "drift" }),
    heading,
    legend,
    study,
  };
}

export function PlotControls(props: Props): JSX.Element {
  const { panel, onChange } = props;
  return (
    <>
      <Group title="Axes">
        {isPlot(panel) && hasPaths(panel.study) && (
          <Tick
            label="Motion along each shot"
            value={panel.path ?? false}
            onChange={(path) => onChange(withPath(panel, path))}
          />
        )}
        {(["x", "y", "z"] as const).map((direction) => (
          <AxisControls key={direction} direction={direction} {...props} />
        ))}
        <p class="hint">
          Labels take TeX between $ signs.
          {isPlot(panel) &&
            " A new formula clears its axis's label, range and notes; Back restores them."}
        </p>
      </Group>
      {isPlot(panel) && <TheoryControls {...props} panel={panel} />}
      <GuideControls {...props} />
    </>
  );
}
