// The axes of a plot, and what is drawn on them. Numbers are typed in the units on show.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlotPanel } from "../../../analysis/lab/figure-file/figure-file.ts";
import { planPlot, type PlotPlan } from "../../../analysis/lab/figure-file/plan.ts";
import { InputError } from "../../../analysis/model/input-error.ts";
import { formatNumber, parseQuantity, shownUnit } from "../../../analysis/model/quantity.ts";
import { textOf, without, type OptionTexts } from "../../../analysis/model/shot/options.ts";
import { outputUnit } from "../../../analysis/model/shot/records/outputs.ts";
import { faultOf } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";
import { route, type Route } from "../../app/route.ts";
import { changed } from "../../app/settings.ts";
import { Group, Tick } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { FormulaField } from "../../controls/formula/formula-field.tsx";
import { linkedStudy, linkOptions } from "../../study/links.ts";
import type { PanelProps } from "./editing.ts";
import { TextList } from "./text-list.tsx";

type Direction = "x" | "y" | "z";
type Props = PanelProps<PlotPanel> & { plan: PlotPlan };

function scaleOf(plan: PlotPlan, direction: Direction) {
  const { output } = plan[direction] ?? plan.y;
  const { size, symbol } = outputUnit(output, units.value);
  const { dimension = "ratio" } = output;
  return {
    symbol,
    show: (value: number): string => formatNumber(Number((value / size).toPrecision(12))),
    read: (text: string): number =>
      parseQuantity(text, dimension, shownUnit(dimension, units.value).name),
  };
}

function partsOf(text: string, pattern: RegExp, expected: string): string[] {
  const parts = pattern.exec(text);
  if (!parts) throw new InputError(`expected ${expected}`);
  return parts.slice(1);
}

interface FormulaProps extends Props {
  label: string;
  option: string;
  text: string;
  placeholder?: string;
  withText: (text: string | undefined) => Partial<PlotPanel>;
}

/** The field sees the study's options beside its own, so that it can give the study a constant. */
function Formula({ panel, plan, onChange, option, withText, ...field }: FormulaProps): JSX.Element {
  const own = linkOptions(panel.study);
  const options: OptionTexts = field.text === "" ? own : [...own, [option, field.text]];
  const replace = (next: OptionTexts): boolean => {
    const rest = without(next, option);
    const study = String(rest) === String(own) ? panel.study : linkedStudy("sweep", rest);
    onChange({ ...panel, ...withText(textOf(next, option)), study });
    return true;
  };
  return (
    <FormulaField
      {...field}
      grammar={{ option, scope: plan.scope }}
      settings={{
        ...{ options, replace, restore: () => replace(options) },
        change: (changes) => replace(changed(options, changes)),
      }}
    />
  );
}

/** A tick that may be refused, and then says why. */
function Switch({ onChange, ...tick }: Parameters<typeof Tick>[0]): JSX.Element {
  const [refusal, setRefusal] = useState<{ message: string; at: Route }>();
  const flip = (value: boolean): void => {
    try {
      onChange(value);
    } catch (error) {
      setRefusal({ message: faultOf(error).message, at: route.value });
    }
  };
  return (
    <>
      <Tick {...tick} onChange={flip} />
      {refusal?.at === route.value && (
        <p class="problem" role="alert">
          {refusal.message}
        </p>
      )}
    </>
  );
}

function AxisControls({ direction, ...props }: Props & { direction: Direction }): JSX.Element {
  const { panel, plan, onChange } = props;
  const { symbol, show, read } = scaleOf(plan, direction);
  const { log = [] } = panel;
  const noMap = { z: undefined, zLabel: undefined, zRange: undefined, levels: undefined };
  const set = (field: string, text: string, parse: (text: string) => unknown): void =>
    onChange({ ...panel, [field]: text.trim() === "" ? undefined : parse(text) });
  return (
    <>
      <Formula
        {...props}
        label={direction === "z" ? "z, for a map" : direction}
        option={direction}
        text={panel[direction] ?? ""}
        placeholder={direction === "z" ? "none" : undefined}
        withText={(text) => (text === undefined ? noMap : { [direction]: text })}
      />
      {plan[direction] && (
        <>
          <TextField
            isWide
            label={`${direction} label`}
            text={panel[`${direction}Label`] ?? ""}
            onText={(text) => set(`${direction}Label`, text, String)}
          />
          <TextField
            isWide
            label={`${direction} range`}
            unit={symbol}
            text={panel[`${direction}Range`]?.map(show).join(":") ?? ""}
            onText={(text) =>
              set(`${direction}Range`, text, () =>
                partsOf(text, /^([^:]+):([^:]+)$/, "FROM:TO").map(read),
              )
            }
          />
        </>
      )}
      {direction !== "z" && (
        <Switch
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
      {direction === "z" && plan.z && (
        <TextField
          isWide
          label="Contours at"
          unit={symbol}
          text={panel.levels?.map(show).join(", ") ?? ""}
          onText={(text) => set("levels", text, () => text.split(",").map(read))}
        />
      )}
    </>
  );
}

function TheoryControls(props: Props): JSX.Element {
  const { panel, onChange } = props;
  const { curves = [] } = panel;
  return (
    <Group title="Theory lines">
      {[...curves, { formula: "" }].map((curve, i) => (
        <div key={i} class="theory-line">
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
      <Switch
        label="Strip of residuals"
        value={panel.residuals ?? false}
        onChange={(isOn) => onChange({ ...panel, residuals: isOn || undefined })}
      />
    </Group>
  );
}

function GuideControls({ panel, plan, onChange }: Props): JSX.Element {
  const scales = { x: scaleOf(plan, "x"), y: scaleOf(plan, "y") };
  const { notes = [], lines = [] } = panel;
  const readNote = (typed: string) => {
    const [x, y, text] = partsOf(typed, /^([^,]+),([^,]+),\s*(.+)$/, "X, Y, TEXT");
    return { x: scales.x.read(x), y: scales.y.read(y), text };
  };
  const readLine = (typed: string) => {
    const [name, at, label] = partsOf(
      typed,
      /^([xy])\s*=([^,]+),?\s*(.*)$/,
      "x = VALUE or y = VALUE",
    );
    return { [name]: scales[name as "x" | "y"].read(at), label: label || undefined };
  };
  return (
    <details>
      <summary>Notes and reference lines</summary>
      <TextList
        noun="Note"
        help="Such as 0.5, 0.4, Fast wax"
        texts={notes.map(({ x, y, text }) => `${scales.x.show(x)}, ${scales.y.show(y)}, ${text}`)}
        onTexts={(texts) => onChange({ ...panel, notes: texts.map(readNote) })}
      />
      <TextList
        noun="Line"
        help="Such as y = 1, Focus"
        texts={lines.map(
          ({ x, y = NaN, label }) =>
            (x === undefined ? `y = ${scales.y.show(y)}` : `x = ${scales.x.show(x)}`) +
            (label ? `, ${label}` : ""),
        )}
        onTexts={(texts) => onChange({ ...panel, lines: texts.map(readLine) })}
      />
    </details>
  );
}

export function PlotControls(given: PanelProps<PlotPanel>): JSX.Element {
  const props = { ...given, plan: planPlot(given.panel) };
  return (
    <>
      <Group title="Axes">
        {(["x", "y", "z"] as const).map((direction) => (
          <AxisControls key={direction} direction={direction} {...props} />
        ))}
        <p class="hint">Labels take TeX between $ signs.</p>
      </Group>
      <TheoryControls {...props} />
      <GuideControls {...props} />
    </>
  );
}
