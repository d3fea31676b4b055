// Where every number comes from, drawn from the same records that the engine uses.

import type { JSX } from "preact";
import { showQuantity } from "../../../analysis/model/quantity.ts";
import { units } from "../../app/preferences.ts";
import { linkTo } from "../../app/route.ts";
import { Rows } from "../../controls/rows.tsx";
import { GROUPS } from "./groups.ts";

const DIFFERENCES = [
  [
    "A weight is a point.",
    "It feels the slope and the wax at its centre only, even as a spinning disc, and the slopes are taken as small.",
  ],
  [
    "Wax is friction.",
    "Real wax is loose beads that roll, scatter and wear into lanes. Here it changes only if you change it.",
  ],
  [
    "By default, spin does not steer.",
    "Summed over the base, friction makes a spinning weight slide further, by about 1% at 3 rev/s in the model of Farkas, Bartels, Unger and Wolf (2003). The coupled model also predicts a curl, which nobody has measured on a plank. Play ignores both.",
  ],
  [
    "Hits are clean.",
    "Weights are equal discs with no friction between them. They never hop, ride up, or come back out of the gutter.",
  ],
  [
    "Hangers are rigid.",
    "One stands until its centre passes the edge. On an elastic (Winkler) bed of the stiffness above, it falls about 0.3 mm sooner.",
  ],
  ["The presets are guesses.", "None was measured, and a real table can lie well outside them."],
];

export function Page(): JSX.Element {
  const all = Object.values(GROUPS).flat();
  const quoted = all.filter(({ source }) => source.kind === "quoted").length;
  return (
    <div class="prose">
      <div class="page-head">
        <h1>About the numbers</h1>
      </div>
      <p class="finding lead">
        Of the {all.length} numbers behind the model, {quoted} are quoted from the rules. The other{" "}
        {all.length - quoted} are reconstructed: our estimates, each with its reason.
      </p>
      <p>
        Rule numbers are those of the Official Table Shuffleboard Tournament Rules, 2024 Edition (1
        February 2024), of the Table Shuffleboard Association and The Shuffleboard Federation. The
        court follows the Illinois Shuffleboard Association&apos;s 2026 rules. We have both at
        second hand. shufflelab is independent of every governing body and table maker.
      </p>
      {Object.entries(GROUPS).map(([title, facts]) => (
        <section class="card" key={title}>
          <h2>{title}</h2>
          <Rows
            class="facts"
            rows={facts.map(({ label, value, dimension, source }) => [
              label,
              showQuantity(value, dimension, units.value, 5),
              source.kind === "quoted" ? (
                <>
                  <span class="verdict pass">Quoted</span>{" "}
                  {/^\d/.test(source.rule) ? "Tournament Rules (2024), rule" : "From"} {source.rule}
                </>
              ) : (
                <>
                  <span class="verdict guess">Reconstructed</span> {source.reason}
                </>
              ),
            ])}
          />
        </section>
      ))}
      <section class="card">
        <h2>How the model differs from a real table</h2>
        {DIFFERENCES.map(([claim, detail]) => (
          <p key={claim}>
            <strong>{claim}</strong> {detail}
          </p>
        ))}
        <p>
          To replace the guesses with measurements,{" "}
          <a href={linkTo("table")}>survey and fit your own table</a>.
        </p>
      </section>
    </div>
  );
}
