// How much further a spinning weight slides than the model that ignores spin says.

import { openEngine, strengthOf } from "../../../engine/engine.ts";
import { WAX_NAMES } from "../../../model/equipment/presets.ts";
import { showLength, showNumber, showPercent } from "../../../model/quantity.ts";
import { axisValues } from "../../../model/shot/axis.ts";
import { columnsOf, setValues } from "../../../model/shot/columns.ts";
import { setUpShot } from "../../../model/shot/release.ts";
import { setUp } from "../../../model/shot/setup.ts";
import { PERCENT, type RowMark } from "../../../plot/marks/graphic.ts";
import type { ShotDescription } from "../../../study/shot.ts";
import { type Chart, datasetOf } from "../../../plot/chart.ts";
import { slideMethods } from "../../../plot/captions/methods.ts";
import { capitalised, parameterColumn, setting } from "../../../plot/captions/text.ts";

const REVOLUTIONS = axisValues({ name: "mu", from: 0, to: 6, count: 61 });
const CLAIMED = 0.01;

export function spinChart({ shot }: Pick<ShotDescription, "shot">): Chart {
  const setup = setUpShot(shot);
  const { equipment } = setup;
  const { distance } = strengthOf(setup);
  // The flat plank is made long enough for any slide.
  const flat = { table: shot.table, crown: 0, spinModel: "coupled", centreHeight: 0 } as const;
  const disc = setUp(flat);
  const engine = openEngine(disc, { spare: { length: 100 * (1 + distance), widths: 1 } });
  const shots = columnsOf(disc, 1);
  const extra = (mu: number, revolutions: number): number => {
    setValues(shots, 0, { mu, distance, spin: 2 * Math.PI * revolutions });
    return distance > 0 ? (engine.slide(shots, 1).x[0] - disc.values.start) / distance - 1 : 0;
  };
  const waxes = WAX_NAMES.map((name) => equipment.waxes[name]);
  const curves = waxes.map((mu) => REVOLUTIONS.map((revolutions) => extra(mu, revolutions)));
  const last = curves[1].findLastIndex((share) => share <= CLAIMED);
  return {
    title: "When spin stops being a 1% matter",
    finding: () =>
      `On medium wax, ignoring spin costs under 1% of the slide up to ${showNumber(REVOLUTIONS[last])} rev/s, and ${showPercent(extra(waxes[1], 5))} at 5 rev/s.`,
    caption: (units) =>
      `How much further a spinning ${equipment.piece} slides on a flat ${equipment.noun} when friction is summed over its base (the coupled model), than when spin and slide are taken apart. Held fixed: a slide of ${showLength(distance, units)} without spin, so the release is slower on slick wax. Its centre of mass is taken to be at its base, so it does not curl.`,
    methods: [...slideMethods(flat), "Without spin, the slide is v² ÷ 2μg."],
    dataset: datasetOf(
      [
        parameterColumn("mu"),
        parameterColumn("spin"),
        { field: "extra_share", label: "Extra slide" },
      ],
      waxes.flatMap((mu, i) =>
        REVOLUTIONS.map((revolutions, j) => [mu, 2 * Math.PI * revolutions, curves[i][j]]),
      ),
    ),
    marks: (units) => ({
      x: { field: "spin_rad_s" },
      y: { field: "extra_share", unit: PERCENT, zero: "reach" },
      shape: "low",
      marks: [
        ...waxes.map((mu): RowMark => {
          const name = capitalised(setting("mu", mu, units, equipment));
          return { mark: "line", name, member: name, where: (cell) => cell("mu") === mu };
        }),
        { mark: "rule", name: "1%", y: CLAIMED, dash: "dash" },
      ],
    }),
  };
}
