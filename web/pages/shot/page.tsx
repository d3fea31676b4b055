import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pathChart } from "../../../analysis/figures/charts/path.ts";
import { sectionChart } from "../../../analysis/figures/charts/section.ts";
import { type OptionTexts, parseShot } from "../../../analysis/model/options.ts";
import {
  showLength,
  showNumber,
  showPercent,
  showQuantity,
} from "../../../analysis/model/quantity.ts";
import type { ShotResult } from "../../../analysis/model/result.ts";
import { setUpShot, type Shot } from "../../../analysis/model/shot.ts";
import { shotJob } from "../../../analysis/studies/shot.ts";
import { Bench } from "../../app/bench.tsx";
import { units } from "../../app/preferences.ts";
import { pool, useReading, useRun } from "../../app/use-study.ts";
import { Figure } from "../../chart/figure.tsx";
import { ShotControls } from "../../controls/shot-controls.tsx";
import { Tiles } from "../../controls/tiles.tsx";

const OPENING: OptionTexts = [["offset", "5"]];

function readShot(options: OptionTexts): Shot {
  const shot = parseShot(options);
  setUpShot(shot);
  return shot;
}

function Drifts({ result }: { result: ShotResult }): JSX.Element {
  const { drift_m, fate, q } = result;
  const formula = (label: string, drift: number | null) => {
    if (drift === null) return { label, value: "–", note: "does not apply to this shot" };
    const error = drift / drift_m - 1;
    return {
      label,
      value: showLength(drift, units.value),
      note: Number.isFinite(error)
        ? `${showPercent(Math.abs(error))} ${error < 0 ? "under" : "over"}`
        : "agrees",
    };
  };
  const tiles = [
    {
      label: "Engine",
      value: fate === "rest" ? showLength(drift_m, units.value) : "–",
      note: fate === "rest" ? "drift to the right" : "did not come to rest",
    },
    formula("Closed form", result.closed_form_m),
    formula("Bessel law", result.bessel_m),
    {
      label: "Release speed",
      value: showQuantity(result.speed_m_s, "speed"),
      note: q === null ? "" : `q = ${showNumber(q, 3)}`,
    },
  ];
  return <Tiles tiles={tiles} />;
}

export function ShotPage(): JSX.Element {
  const { settings, study: shot, fault } = useReading(OPENING, readShot);
  const run = useRun(JSON.stringify(shot), ({ signal }) => pool.once(shotJob, shot, signal));
  const story = run.result;
  const charts = useMemo(
    () => story && { path: pathChart(story), section: sectionChart(story) },
    [story],
  );
  return (
    <Bench
      title="One shot"
      settings={settings}
      fault={fault ?? run.fault}
      controls={<ShotControls settings={settings} shot={shot} />}
    >
      <Figure chart={charts?.path} isLead />
      {story && <Drifts result={story.result} />}
      {charts && <Figure chart={charts.section} />}
    </Bench>
  );
}
