// What follows a fit: which model the shots favour, and which throws to film next.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { compareFits, comparisonRows, verdictOf } from "../../../analysis/features/fit/compare.ts";
import type { FitResult } from "../../../analysis/features/fit/fit.ts";
import type { FitStudy } from "../../../analysis/features/fit/kind.ts";
import { planRows, planSummary, planThrows } from "../../../analysis/features/fit/plan.ts";
import { textOf } from "../../../analysis/model/shot/options.ts";
import { download } from "../../../analysis/plot/browser/download.ts";
import { aligned } from "../../../analysis/tables/aligned.ts";
import { attempt } from "../../app/fault.ts";
import { units } from "../../app/preferences.ts";
import type { Settings } from "../../app/settings.ts";
import { pool, useRun } from "../../app/use-study.ts";
import { Tick } from "../../controls/choices.tsx";
import { TextField } from "../../controls/fields.tsx";
import { Problem } from "../../controls/problem.tsx";
import { Sheet } from "../../controls/rows.tsx";
import { Section } from "../../controls/section.tsx";

const headed = ([headings, ...rows]: string[][]) => ({ headings, rows });

/** Each is a plain plank of the table's size. The user's own is the fit on show. */
const MODELS = {
  flat: { name: "Flat", free: ["mu"] },
  dish: { name: "Dish", free: ["mu", "crown", "tilt"] },
  rising: { name: "Dish with friction slope", free: ["mu", "mu-slope", "crown", "tilt"] },
  own: { name: "Your own", free: undefined },
};

interface Props {
  settings: Settings;
  study: FitStudy;
  result: FitResult;
}

export function Models({ settings, study, result }: Props): JSX.Element {
  const ticked = textOf(settings.options, "compare")?.split("/") ?? [];
  const { table, length, width, start } = study.shot;
  const fits = Object.entries(MODELS)
    .filter(([key]) => ticked.includes(key))
    .map(([, { name, free }]) => ({
      ...{ ...study, name },
      ...(free && { free, shot: { table, length, width, start, crown: 0 } }),
    }));
  const run = useRun(result.digest + ticked.join(), async (options) =>
    fits.length < 2 ? undefined : compareFits(pool, fits, options),
  );
  const found = run.status === "done" ? run.result : undefined;
  const waiting =
    fits.length < 2
      ? "Tick two or more models to compare them on these shots."
      : "Fitting each model…";
  return (
    <Section
      title="Which model?"
      finding={
        <span role="status">{run.fault?.message ?? (found ? verdictOf(found) : waiting)}</span>
      }
    >
      <div class="toolbar">
        {Object.entries(MODELS).map(([key, { name }]) => (
          <Tick
            key={key}
            label={name}
            value={ticked.includes(key)}
            onChange={(isTicked) => {
              const next = isTicked ? [...ticked, key] : ticked.filter((each) => each !== key);
              settings.change({ compare: next.join("/") || undefined });
            }}
          />
        ))}
      </div>
      {found && <Sheet label="The models" {...headed(comparisonRows(found, units.value))} />}
    </Section>
  );
}

export function NextThrows({ settings, study, result }: Props): JSX.Element {
  const within = textOf(settings.options, "within") ?? "";
  const tried = useMemo(() => {
    const shot = { ...result.table, start: study.shot.start };
    return within
      ? attempt(() => planThrows({ shot, within: within.split(/\s*,\s*/) }))
      : undefined;
  }, [within, result]);
  const plan = tried?.value;
  const [summary, rows] = plan ? [planSummary(plan, units.value), planRows(plan, units.value)] : [];
  return (
    <section class={plan ? "figure plan-sheet" : "figure"}>
      <h2>What to film next</h2>
      <div class="card">
        <TextField
          label="Wanted within"
          text={within}
          placeholder="crown=0.001in"
          isWide
          onText={(text) => settings.change({ within: text.trim() || undefined })}
        />
        <Problem text={tried?.fault?.message} />
        {summary && rows && (
          <>
            <p>{summary.join(" ")}</p>
            <Sheet label="The throws to film" {...headed(rows)} />
            <div class="toolbar">
              <button onClick={() => print()}>Print the sheet</button>
              <button
                onClick={() =>
                  download("plan.txt", [[aligned(rows), ...summary, ""].join("\n")], "text/plain")
                }
              >
                Download the sheet
              </button>
            </div>
          </>
        )}
      </div>
    </section>
  );
}
