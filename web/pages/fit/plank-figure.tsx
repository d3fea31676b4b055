import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import * as charts from "../../../analysis/features/survey/charts.ts";
import type { PlankReport } from "../../../analysis/features/survey/report.ts";
import { Figure } from "../../chart/figure.tsx";

const CHARTS = {
  stations: charts.stationsChart,
  sections: charts.sectionsChart,
  "height-map": charts.heightMapChart,
  "wax-map": charts.waxMapChart,
};

interface PlankFigureProps {
  name: keyof typeof CHARTS;
  report: PlankReport;
  target: number;
}

function PlankFigure({ name, report, target }: PlankFigureProps): JSX.Element {
  const chart = useMemo(() => CHARTS[name](report, target), [name, report, target]);
  const study = { kind: "survey", shot: report.shot, targetCrown: target } as const;
  return <Figure chart={chart} source={{ chart: name, study }} />;
}

/** With no wax map, there is no figure of it. */
export function PlankFigures({
  names,
  ...props
}: Omit<PlankFigureProps, "name"> & { names: readonly PlankFigureProps["name"][] }): JSX.Element[] {
  return names
    .filter((name) => name !== "wax-map" || props.report.shot.waxMap)
    .map((name) => <PlankFigure key={name} name={name} {...props} />);
}

/** As a panel it is the fan on this plank alone, without the one `before`. */
export function FanFigure({
  report,
  before,
}: Partial<Record<"report" | "before", PlankReport>>): JSX.Element {
  const chart = useMemo(() => report && charts.fanChart(report, before), [report, before]);
  return (
    <Figure
      chart={chart}
      source={report && { chart: "fan", study: { kind: "shot", shot: report.shot } }}
      isLead
    />
  );
}
