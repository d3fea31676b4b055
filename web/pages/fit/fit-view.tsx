// Fitting the model to observed shots.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { download } from "../../../analysis/plot/browser/download.ts";
import { residualsChart } from "../../../analysis/features/fit/charts/residuals.ts";
import { findingRows, misfitText, warningsOf } from "../../../analysis/features/fit/report/text.ts";
import { shortName } from "../../../analysis/model/shot/records/inputs.ts";
import {
  fieldsOf,
  isSameValue,
  lostFields,
  withValues,
} from "../../../analysis/model/table-origins.ts";
import { fittableOn } from "../../../analysis/features/fit/free.ts";
import { SHOT_EXAMPLES } from "../../../analysis/features/fit/examples.ts";
import { RunStatus } from "../../app/bench.tsx";
import { units } from "../../app/preferences.ts";
import type { Run } from "../../app/use-study.ts";
import { Figure } from "../../chart/figure.tsx";
import { Group, Tick } from "../../controls/choices.tsx";
import { Tiles } from "../../controls/tiles.tsx";
import { isOnCurrentTable } from "../../table/current.ts";
import { Examples } from "./examples.tsx";
import { Models, NextThrows } from "./next-steps.tsx";
import { OwnShots } from "./own-shots.tsx";
import type { ViewProps } from "./own-table.ts";
import { SelectionControls, Selection } from "./selection-view.tsx";
import { fitStudy, type FinishedFit } from "./use-fit.ts";
import { showValues } from "../../table/values.tsx";

export function FitControls({ done, ...props }: ViewProps & { done?: FinishedFit }): JSX.Element {
  const { settings } = props.own;
  const { shot, fit, example } = props.state;
  const hasSlope = !fit?.isAutomatic || (done && "mu-slope" in done.result.parameters);
  const free = fit?.free.filter((name) => name !== "mu-slope" || hasSlope) ?? [];
  const template = SHOT_EXAMPLES[example === "log" ? "log" : "tracks"];
  return (
    <>
      <OwnShots {...props} />
      <Examples {...props} all={SHOT_EXAMPLES}>
        <button onClick={() => download("shots.csv", [template.text()], "text/csv")}>
          Download as a template
        </button>
      </Examples>
      <Group title="What to fit">
        {fittableOn(shot).map((input) => {
          const name = shortName(input);
          const next = free.includes(name) ? free.filter((each) => each !== name) : [...free, name];
          return (
            <Tick
              key={name}
              label={input.label}
              value={free.includes(name)}
              onChange={() => settings.change({ free: next.join("/") || undefined })}
            />
          );
        })}
        <p class="hint">
          {fit?.isAutomatic &&
            "The friction slope is ticked if it predicts left-out throws clearly better. "}
          The rest are held constant, as set below.
        </p>
        {!fit?.isAutomatic && (
          <button onClick={() => settings.change({ free: undefined })}>Choose for me</button>
        )}
      </Group>
      <SelectionControls {...props} />
    </>
  );
}

function Unfinished({ run }: { run: Run<unknown> }): JSX.Element {
  const { status, fault } = run;
  if (status === "stopped" || status === "failed")
    return (
      <div class="card toolbar">
        <span role="status" class={fault && "problem"}>
          {fault ? `These shots cannot be fitted: ${fault.message}.` : "The fit was stopped."}
        </span>
        <button onClick={() => run.restart()}>Run again</button>
      </div>
    );
  return (
    <div class="card fitting" aria-busy>
      <p class="finding lead">Fitting the model to the shots…</p>
      <RunStatus run={run} noun="stage" />
    </div>
  );
}

function Offer({ own, done: { values } }: ViewProps & { done: FinishedFit }): JSX.Element {
  const isMine = isOnCurrentTable(own.settings.options);
  const table = isMine ? "Your table" : "This page's table";
  if (fieldsOf(values.table).length === 0)
    return <p class="hint">This fit gives {table.toLowerCase()} no values.</p>;
  if (fieldsOf(values.table).every((field) => isSameValue(own.table[field], values.table[field])))
    return (
      <p class="hint">
        {table} has these values now{isMine ? ", on every page" : ", and yours is unchanged"}.
      </p>
    );
  const displaced = lostFields(own, [withValues(own, values).table]);
  return (
    <div class="notice toolbar">
      <span>
        {table} does not have these values yet.
        {displaced.length > 0 && ` They would replace its ${showValues(own, displaced)}.`}
      </span>
      <button onClick={() => own.put(values, own.table)}>Use the fitted values</button>
    </div>
  );
}

export function FitResults({
  run,
  done,
  ...props
}: ViewProps & { run: Run<unknown>; done: FinishedFit | undefined }): JSX.Element {
  const chart = useMemo(() => done && residualsChart(done.result), [done?.result]);
  const study = fitStudy(props.state);
  if (!done) return <Unfinished run={run} />;
  const { held_out } = done.result;
  return (
    <>
      <Tiles tiles={findingRows(done.result, units.value)} />
      {held_out && (
        <p class="hint">
          Left out of the fit, each throw has residuals of {misfitText(held_out, units.value)}.
        </p>
      )}
      {props.state.example === undefined && <Offer {...props} done={done} />}
      {warningsOf(done.result, units.value).map((warning) => (
        <p key={warning} class="notice">
          {warning}
        </p>
      ))}
      <Figure chart={chart} source={study && { chart: "residuals", study }} isLead />
      <Selection {...props} result={done.result} study={study} />
      {study && done.result.failure === null && (
        <>
          <Models settings={props.own.settings} study={study} result={done.result} />
          <NextThrows settings={props.own.settings} study={study} result={done.result} />
        </>
      )}
    </>
  );
}
