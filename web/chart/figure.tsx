// A chart on a page: its finding, the plot, its caption, and its data.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { plotIn, type Plot } from "../../analysis/plot/browser/plot.ts";
import type { Chart } from "../../analysis/plot/chart.ts";
import type { NamedPanel } from "../../analysis/features/figure/index.ts";
import { units } from "../app/preferences.ts";
import { theme } from "../app/theme.ts";
import { Action } from "../controls/action.tsx";
import { DatasetView } from "./dataset-view.tsx";
import { ExportPanel } from "./export-panel.tsx";
import { withLiveMap } from "./live-map.ts";
import { Problem } from "../controls/problem.tsx";

interface PlotProps {
  chart: Chart;
  label: string;
  isCoarse?: boolean;
  /** Whether a map's new values may be painted over it, for speed. */
  isLive?: boolean;
}

export function PlotView({ chart, label, isCoarse, isLive }: PlotProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const plot = useRef<Plot | undefined>(undefined);
  const [problem, setProblem] = useState<string>();
  const [isZoomed, setZoomed] = useState(false);
  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const plain = plotIn(element.current, (error) => setProblem(error.message), setZoomed);
    plot.current = isLive ? withLiveMap(plain, element.current) : plain;
    return () => plot.current?.remove();
  }, []);
  useLayoutEffect(() => {
    setProblem(undefined);
    plot.current?.show({ chart, theme: theme.value, units: units.value, isCoarse });
  }, [chart, theme.value, units.value]);
  return (
    <>
      <Problem text={problem} isWide />
      <div class="zoomable pinnable">
        <div class="plot" ref={element} role="img" aria-label={label} />
        {isZoomed && <button onClick={() => plot.current?.resetZoom()}>Reset zoom</button>}
      </div>
    </>
  );
}

async function edit(source: NamedPanel): Promise<void> {
  (await import("../pages/figure/editing.ts")).addPanel(source);
}

interface FigureProps extends Pick<PlotProps, "isLive"> {
  /** Undefined while there is no result for the inputs on show. */
  chart: Chart | undefined;
  /** Drawn coarsely until there is a chart, with a note in place of the finding. It is never exported. */
  firstLook?: { chart: Chart; note: string };
  /** With this, it can become a panel on the Figure page. */
  source?: NamedPanel;
  /** The page's first figure states its finding large. */
  isLead?: boolean;
  /** Goes under the plot, such as the run's status. */
  children?: ComponentChildren;
}

export function Figure({
  chart: current,
  firstLook,
  source,
  isLead,
  isLive,
  children,
}: FigureProps): JSX.Element {
  const [panel, setPanel] = useState<"data" | "export">();
  // One that is out of date keeps its room, faded and without its numbers.
  const last = useRef(current);
  const chart = (last.current = current ?? last.current);
  const plotted = firstLook?.chart ?? chart;
  const found = useMemo(() => current?.finding(units.value), [current, units.value]);
  const finding = found ?? firstLook?.note;
  // A caption may look through every row, and a run's progress renders this many times.
  const caption = useMemo(() => chart?.caption(units.value), [chart, units.value]);
  const toggle = (name: "data" | "export", label: string): JSX.Element => (
    <button
      aria-expanded={panel === name}
      onClick={() => setPanel(panel === name ? undefined : name)}
    >
      {label}
    </button>
  );
  return (
    <section class="figure">
      {!isLead && chart && <h2>{chart.title}</h2>}
      <p class={isLead ? "finding lead" : "finding"}>
        {finding ?? (chart ? "No result yet for these settings." : "Sliding the first shots…")}
      </p>
      <div class="card">
        <figure class={current ? undefined : firstLook ? "coarse" : "outdated"} inert={!current}>
          {plotted ? (
            <PlotView
              chart={plotted}
              label={`${plotted.title}. ${finding ?? ""}`}
              isCoarse={firstLook !== undefined}
              isLive={isLive}
            />
          ) : (
            <div class="plot" />
          )}
          <figcaption>{caption}</figcaption>
        </figure>
        <div class="toolbar">
          {chart && toggle("export", "Export")}
          {chart && toggle("data", "Data table")}
          {chart && source && <Action run={() => edit(source)}>Edit this figure</Action>}
          {children}
        </div>
        {chart && panel && (
          <div class={current ? "panel" : "panel outdated"} inert={!current}>
            {panel === "export" ? (
              <ExportPanel chart={chart} />
            ) : (
              <DatasetView dataset={chart.dataset} title={chart.title} />
            )}
          </div>
        )}
      </div>
    </section>
  );
}
