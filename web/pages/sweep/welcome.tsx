// What a first visit needs: what this is, and where to start.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FIGURES } from "../../../analysis/features/figure/index.ts";
import type { Study } from "../../../analysis/features/studies.ts";
import { linkTo } from "../../app/route.ts";
import { keyOf } from "../../study/links.ts";
import { DEFAULTS, readSweepView } from "./views.ts";
import "./welcome.css";

/** Shown if the page opens on its default sweep. It then stays, so that no control moves in mid-drag. */
export function Welcome({ sweep }: { sweep: Study }): JSX.Element | null {
  const [isShown] = useState(() => keyOf(sweep) === keyOf(readSweepView(DEFAULTS).sweep));
  if (!isShown) return null;
  const jobs = [
    [
      "Map drift over crown and wax",
      linkTo("sweep", [["view", "map"], ...FIGURES["drift-map"].options]),
    ],
    ["Find what matters most", linkTo("sensitivity")],
    ["Check the centre line", linkTo("centre-line")],
    ["Teach the hanger", linkTo("hanger", [["view", "lesson"]])],
  ];
  return (
    <section class="card welcome" aria-label="Welcome">
      <p>
        A shuffleboard plank is dished by less than a hundredth of an inch, and that steers every
        weight. <strong>shufflelab</strong> is a workbench for that physics, and runs wholly in your
        browser.
      </p>
      <ul aria-label="Starting points">
        {jobs.map(([job, link]) => (
          <li key={job}>
            <a href={link}>{job}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}
