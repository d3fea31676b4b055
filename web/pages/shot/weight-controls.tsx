import type { JSX } from "preact";
import { tidy } from "../../../analysis/maths/decimal.ts";
import { REPEAT_SEPARATOR } from "../../../analysis/model/shot/options.ts";
import { PARAMETERS } from "../../../analysis/model/shot/records/parameters.ts";
import { setUpShot } from "../../../analysis/model/shot/release.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import type { Shot } from "../../../analysis/model/shot/shot.ts";
import { formatPlace, RESTITUTION, type Place } from "../../../analysis/model/shot/weights.ts";
import type { Settings } from "../../app/settings.ts";
import { Group } from "../../controls/choices.tsx";
import { QuantityField, Slider } from "../../controls/fields.tsx";

export function WeightControls({
  settings,
  shot,
}: {
  settings: Settings;
  shot: Shot;
}): JSX.Element {
  const { weights = [], restitution = RESTITUTION.initial } = shot;
  const { values, equipment } = setUp(shot);
  const set = (next: readonly Place[]): void =>
    settings.change({ weight: next.map(formatPlace).join(REPEAT_SEPARATOR) || undefined });
  // Refused here, the reason appears at the field that was typed in, and at no other.
  const move = (i: number, place: Place): void => {
    setUpShot({ ...shot, weights: weights.with(i, place) });
    set(weights.with(i, place));
  };
  const add = (): void => {
    const nearest = Math.min(0.9 * values.length, ...weights.map(({ x }) => x));
    set([...weights, { x: tidy(nearest - 4 * equipment.radius), y: tidy(0.8 * values.offset) }]);
  };
  return (
    <Group title="In the way">
      {weights.map((weight, i) => (
        <div class="row" key={i}>
          {(["x", "y"] as const).map((axis) => (
            <QuantityField
              key={axis}
              parameter={axis === "x" ? PARAMETERS.start : PARAMETERS.offset}
              label={`${axis} of ${String(i + 1)}`}
              option={undefined}
              help={undefined}
              value={weight[axis]}
              onChange={(value) => move(i, { ...weight, [axis]: value })}
            />
          ))}
          <button
            class="row-end"
            aria-label={`Remove ${String(i + 1)}`}
            onClick={() => set(weights.toSpliced(i, 1))}
          >
            ×
          </button>
        </div>
      ))}
      <button onClick={add}>Add a resting {equipment.piece}</button>
      {weights.length > 0 && (
        <Slider
          parameter={RESTITUTION}
          value={restitution}
          onChange={(value) => settings.change({ restitution: String(value) })}
        />
      )}
    </Group>
  );
}
