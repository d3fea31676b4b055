import type { JSX } from "preact";
import type { RuleSet } from "../../../analysis/features/games/rules/rule-set.ts";
import { linkTo } from "../../app/route.ts";
import { Rows } from "../../controls/rows.tsx";

const CONTROLS = [
  ["Slide, skip or go on", "The buttons under the table", "Space"],
  ["Move sideways", "Drag across the large view", "A D"],
  ["Turn", "Where to aim, in the small view", "← →"],
  ["Go harder or softer", "Where to stop, in the small view", "↑ ↓"],
  ["Spin", "Its slider", "Q E"],
  ["Change camera", "The buttons above the table", "C"],
];

export function HowToPlay({ rules }: { rules: RuleSet }): JSX.Element {
  return (
    <details class="card how-to-play">
      <summary>How to play</summary>
      {rules.help.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <p>
        White pips mark your straight line of aim. The dotted ghost line is a real simulation of the
        shot, and the gap between the two is the surface&apos;s roll, at true size. For a real
        contest, turn the aids off or make your hand unsteady.
      </p>
      <Rows headings={["To", "Point or touch", "Or press"]} rows={CONTROLS} />
      <p class="by-key">Shift makes a key&apos;s step five times as large.</p>
      <p>
        <a href={linkTo("numbers")}>About the numbers</a> says which sizes are from the rules, and
        which are our estimates.
      </p>
    </details>
  );
}
