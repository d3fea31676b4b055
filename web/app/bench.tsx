// The layout of a working page: results, with their controls beside them.

import { type ComponentChildren, createContext, type JSX } from "preact";
import { groupDigits } from "../../analysis/maths/decimal.ts";
import { showCount, showNumber } from "../../analysis/model/quantity.ts";
import type { OptionTexts } from "../../analysis/model/shot/options.ts";
import { OpenedNotice } from "../study/study-bar.tsx";
import { TableNotice } from "../table/notice.tsx";
import type { Settings } from "./settings.ts";
import type { Fault } from "./fault.ts";
import { FaultBar } from "./fault-bar.tsx";
import { linkTo, route } from "./route.ts";
import { usePinnedPicture } from "./use-pinned-picture.ts";
import type { Run } from "./use-study.ts";

/** The fault in hand, for the control that it names. */
export const FaultContext = createContext<Fault | undefined>(undefined);

/** Throws if the page would refuse these options. A formula is tried so before it enters the link. */
export const ReaderContext = createContext<((options: OptionTexts) => unknown) | undefined>(
  undefined,
);

interface BenchProps {
  title: string;
  settings: Settings;
  fault: Fault | undefined;
  read?: (options: OptionTexts) => unknown;
  /** Beside the title, such as a choice of views. */
  tabs?: ComponentChildren;
  controls: ComponentChildren;
  /** Under the results, or on a narrow screen under the controls. */
  footer: ComponentChildren;
  children: ComponentChildren;
}

export function Bench({
  title,
  settings,
  fault,
  read,
  tabs,
  controls,
  footer,
  children,
}: BenchProps): JSX.Element {
  const panel = usePinnedPicture();
  const { page, notice, left } = route.value;
  return (
    <div class="bench">
      <div class="results">
        <div class="page-head">
          <h1>{title}</h1>
          {tabs}
        </div>
        {fault && <FaultBar fault={fault} settings={settings} />}
        <TableNotice settings={settings} />
        {notice && (
          <p class="notice" role="status">
            {notice}
          </p>
        )}
        {left && (
          <p class="hint">
            This page is back on your table. You can{" "}
            <a href={linkTo(page, left)}>show it as you left it</a>.
          </p>
        )}
        <OpenedNotice />
        {children}
      </div>
      <section class="controls" aria-label="Settings" ref={panel}>
        <FaultContext.Provider value={fault}>
          <ReaderContext.Provider value={read}>{controls}</ReaderContext.Provider>
        </FaultContext.Provider>
      </section>
      <div class="bench-footer">{footer}</div>
    </div>
  );
}

/** A shorter run is mostly starting up, so its rate says nothing of the engine. */
const MIN_PACED_SHOTS = 100_000;

function pace(shots: number, seconds: number): string {
  const rate = shots / seconds;
  if (!Number.isFinite(rate) || shots < MIN_PACED_SHOTS) return "";
  return ` · ${rate >= 1e6 ? `${showNumber(rate / 1e6, 2)} million` : groupDigits(Number(rate.toPrecision(2)))} shots a second`;
}

/** How a run is going, or how the last one went. */
export function RunStatus({
  run,
  last,
  noun = "shot",
}: {
  /** What its progress is counted in. */
  noun?: string;
  run: Run<unknown>;
  last?: { shots: number; seconds: number };
}): JSX.Element {
  const { progress, status } = run;
  if (progress) {
    const { done, total, seconds } = progress;
    return (
      <div class="status">
        <progress aria-label="Progress" {...(total > 0 && { value: done, max: total })} />
        <span>
          {total > 0
            ? `${groupDigits(done)} of ${showCount(total, noun)}${noun === "shot" ? pace(done, seconds) : ""}`
            : "Working…"}
        </span>
        <button onClick={() => run.stop()}>Stop</button>
      </div>
    );
  }
  if (status === "stopped" || status === "failed") {
    return (
      <div class="status">
        <span role="status">{status === "stopped" ? "Stopped." : "Failed."}</span>
        <button onClick={() => run.restart()}>Run again</button>
      </div>
    );
  }
  return (
    <div class="status" data-status={status}>
      {last &&
        `${showCount(last.shots, "shot")} in ${showNumber(1000 * last.seconds, last.seconds < 0.1 ? 2 : 3)} ms${pace(last.shots, last.seconds)}`}
    </div>
  );
}
