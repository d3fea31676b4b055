// Choosing what a sweep varies, and over what values.

import type { JSX } from "preact";
import { checkWhole } from "../../../analysis/model/input-error.ts";
import { shownUnit } from "../../../analysis/model/quantity.ts";
import { axisLength, checkAxis, parseAxis, type Axis } from "../../../analysis/model/shot/axis.ts";
import type { Input, InputName } from "../../../analysis/model/shot/records/inputs.ts";
import { alternativesTo } from "../../../analysis/model/shot/options.ts";
import { MAX_FAMILY } from "../../../analysis/plot/marks/looks.ts";
import { MAX_KEPT_SHOTS } from "../../../analysis/study/running/shot-list.ts";
import { units } from "../../app/preferences.ts";
import type { Settings } from "../../app/settings.ts";
import { Group, Select, Tick } from "../../controls/choices.tsx";
import { QuantityField, TextField, typed } from "../../controls/fields.tsx";
import { labelsOf } from "../../controls/shot-controls.tsx";
import {
  defaultFamily,
  defaultRange,
  MAP_POINTS,
  showSweep,
  sweepable,
  sweptInput,
} from "./axes.ts";
import type { SweepView } from "./views.ts";

function Values({
  axis,
  parameter,
  what,
  onChange,
}: {
  axis: Axis;
  parameter: Input;
  what: string;
  onChange: (axis: Axis) => void;
}): JSX.Element {
  const { dimension, option } = parameter;
  const accept = (next: Axis): void => {
    checkAxis(next, parameter);
    onChange(next);
  };
  if ("values" in axis) {
    const unit = shownUnit(dimension, units.value);
    const text = axis.values.map((value) => typed(value, dimension)).join(", ");
    return (
      <TextField
        label="Values"
        fullLabel={`Values, ${what}`}
        isWide
        {...{ text, option }}
        unit={unit.symbol}
        onText={(list) => accept(parseAxis(parameter, list, unit.name))}
      />
    );
  }
  return (
    <>
      <div class="row">
        <QuantityField
          parameter={parameter}
          label="From"
          fullLabel={`From, ${what}`}
          option={undefined}
          value={axis.from}
          onChange={(from) => accept({ ...axis, from })}
        />
        <QuantityField
          parameter={parameter}
          label="To"
          fullLabel={`To, ${what}`}
          value={axis.to}
          onChange={(to) => accept({ ...axis, to })}
        />
        <TextField
          label="Points"
          fullLabel={`Points, ${what}`}
          text={String(axis.count)}
          onText={(text) =>
            accept({
              ...axis,
              count: checkWhole(Number(text.replaceAll(",", "")) || text, 1, MAX_KEPT_SHOTS),
            })
          }
        />
      </div>
      {axis.from > 0 && axis.to > 0 && (
        <Tick
          label="Log spacing"
          value={axis.log === true}
          onChange={(log) => onChange({ ...axis, log })}
        />
      )}
    </>
  );
}

export function AxisControls({
  settings,
  current,
}: {
  settings: Settings;
  current: SweepView;
}): JSX.Element {
  const { view, sweep, outputs, output } = current;
  const { axes } = sweep;
  const along = axes[axes.length - 1];
  const second = axes.at(-2);
  // An opened study may have more axes than there are controls for. They stay as they are.
  const further = axes.slice(0, -2);
  const names = sweepable(sweep).filter((name) => !further.some((axis) => axis.name === name));
  const show = (outer: Axis | undefined, inner: Axis): void =>
    showSweep(settings, current, [...further, ...(outer ? [outer] : []), inner]);
  const named = (name: InputName): Input => sweptInput(sweep, name);
  const fresh = (name: InputName): Axis =>
    view === "curves" ? defaultFamily(named(name)) : defaultRange(named(name), MAP_POINTS);
  const clashes = (a: InputName, b: InputName): boolean => a === b || alternativesTo(a).includes(b);
  const pickAlong = (name: InputName): void =>
    show(
      second && clashes(second.name, name) ? fresh(along.name) : second,
      defaultRange(named(name), Math.max(MAX_FAMILY, axisLength(along))),
    );
  const secondLabel =
    view === "curves" ? "A curve for each" : view === "collapse" ? "And also" : "Up the side";
  return (
    <Group title="What to vary">
      {(view === "curves" || view === "map") && (
        <Select
          label="Plot"
          value={output.symbol}
          choices={Object.fromEntries(outputs.map(({ symbol, label }) => [symbol, label]))}
          onChange={(y) => settings.change({ y })}
        />
      )}
      <Select<InputName>
        label="Along the bottom"
        value={along.name}
        choices={labelsOf(names, sweep.shot)}
        onChange={pickAlong}
      />
      <Values
        key={along.name}
        axis={along}
        parameter={named(along.name)}
        what="along the bottom"
        onChange={(axis) => show(second, axis)}
      />
      <Select<InputName>
        label={secondLabel}
        value={second?.name ?? "none"}
        choices={{
          ...(view === "curves" && { none: "(one curve)" }),
          ...labelsOf(
            names.filter((name) => !clashes(name, along.name)),
            sweep.shot,
          ),
        }}
        onChange={(name) => show(name === "none" ? undefined : fresh(name), along)}
      />
      {second && (
        <Values
          key={second.name}
          axis={second}
          parameter={named(second.name)}
          what={secondLabel.toLowerCase()}
          onChange={(axis) => show(axis, along)}
        />
      )}
    </Group>
  );
}
