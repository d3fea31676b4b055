// Turning the adjusters and spoiling the wax, on the model first.

import type { JSX } from "preact";
import type { Parameter } from "../../../analysis/model/parameter.ts";
import { showLength } from "../../../analysis/model/quantity.ts";
import { PARAMETERS } from "../../../analysis/model/shot/records/parameters.ts";
import { setUp } from "../../../analysis/model/shot/setup.ts";
import { INCH, inches } from "../../../analysis/model/units.ts";
import {
  adjusterCrowns,
  adjusterPlaces,
  type WaxPatch,
} from "../../../analysis/features/survey/changes.ts";
import { units } from "../../app/preferences.ts";
import { Group, Segments } from "../../controls/choices.tsx";
import { Slider } from "../../controls/fields.tsx";
import type { ViewProps } from "./own-table.ts";
import { formatLength, formatPatches, PATCH_FACTOR } from "./state.ts";

const DEFAULT_ADJUSTERS = 5;

function Adjusters({
  own: { settings },
  state: { shot, changed, adjusters },
}: ViewProps): JSX.Element {
  const asTheyAre = (count: number): number[] =>
    adjusterCrowns(changed, count).map((crown) => inches(Number((crown / INCH).toFixed(5))));
  const crowns = adjusters ?? asTheyAre(DEFAULT_ADJUSTERS);
  const set = (next: number[]): void =>
    settings.change({ adjusters: next.map(formatLength).join("/") });
  return (
    <Group title="Climatic adjusters">
      <Segments
        label="Number of adjusters"
        value={String(crowns.length)}
        choices={{ 4: "4", 5: "5", 6: "6", 7: "7", 8: "8" }}
        onChange={(count) => set(asTheyAre(Number(count)))}
      />
      {adjusterPlaces(crowns.length, setUp(shot).values.length).map((x, i) => (
        <Slider
          key={x}
          parameter={{ ...PARAMETERS.crown, label: `Crown at ${showLength(x, units.value, 3)}` }}
          value={crowns[i]}
          onChange={(crown) => set(crowns.with(i, crown))}
        />
      ))}
      <div class="toolbar">
        <button onClick={() => settings.change({ trued: "yes", adjusters: undefined })}>
          Set all to the target
        </button>
        <button onClick={() => settings.change({ trued: undefined, adjusters: undefined })}>
          Put them back
        </button>
      </div>
    </Group>
  );
}

function Patches({ own: { settings }, state: { shot, patches } }: ViewProps): JSX.Element {
  const { length, width } = setUp(shot).values;
  const set = (next: WaxPatch[]): void => settings.change({ patches: formatPatches(next) });
  const parameters: Record<keyof WaxPatch, Parameter> = {
    x: { ...PARAMETERS.start, label: "Along", slider: [0, length, INCH] },
    y: { ...PARAMETERS.offset, label: "Left of centre", slider: [-width / 2, width / 2, INCH / 2] },
    factor: PATCH_FACTOR,
  };
  const dry = { x: inches(Math.round((0.7 * length) / INCH)), y: inches(4), factor: 2 };
  return (
    <Group title="The wax">
      <div class="toolbar">
        <button onClick={() => set([...patches, dry])}>Add a dry patch</button>
        <button onClick={() => set([...patches, { y: 0, factor: 1.2 }])}>Add a worn lane</button>
      </div>
      {patches.map((patch, i) => (
        <Group
          key={i}
          title={`${String(i + 1)}. ${patch.x === undefined ? "Worn lane" : "Dry patch"}`}
        >
          {(Object.keys(patch) as (keyof WaxPatch)[]).map((key) => (
            <Slider
              key={key}
              parameter={parameters[key]}
              value={patch[key] ?? NaN}
              onChange={(value) => set(patches.with(i, { ...patch, [key]: value }))}
            />
          ))}
          <button onClick={() => set(patches.toSpliced(i, 1))}>Remove</button>
        </Group>
      ))}
    </Group>
  );
}

export function AdjustControls(props: ViewProps): JSX.Element {
  return (
    <>
      <Adjusters {...props} />
      <Patches {...props} />
    </>
  );
}
