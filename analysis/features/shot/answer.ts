// What the search for a shot's unknowns came to, in words.

import { searchOutputs } from "../../model/derived/planning.ts";
import { listed } from "../../model/input-error.ts";
import { showOutput, type Output } from "../../model/shot/records/outputs.ts";
import type { UnitSystem } from "../../model/units.ts";
import { inSentence } from "../../plot/captions/text.ts";
import { planShot, type SolvedShot } from "../../study/derived/shot.ts";

type Story = Pick<SolvedShot, "shot" | "derived" | "result">;

/** What the result says of its search: each output that has a value, with that value in words. */
function remarksOf({ shot, derived, result }: Story, units: UnitSystem) {
  const plan = planShot({ shot, ...derived }).setup.derived ?? { columns: [], unknowns: [] };
  const read = <Each extends Output>(outputs: Each[]) =>
    outputs.flatMap((output) => {
      const value = result[output.field];
      return typeof value === "number" ? [{ output, text: showOutput(output, value, units) }] : [];
    });
  const { from, to, nearest, missedBy } = searchOutputs(plan);
  return { from: read(from), to: read(to), nearest: read(nearest), missedBy: read(missedBy) };
}

/** A sentence, if more than the one value that is shown would do. */
export function spanText(story: Story, units: UnitSystem): string | undefined {
  const { solve = [], target } = story.derived;
  const { from, to } = remarksOf(story, units);
  const spans = from.map(
    ({ output, text }, i) => `${inSentence(output)} from ${text} to ${to[i].text}`,
  );
  if (spans.length === 0) return undefined;
  const does = target ? `meets ${listed(target, "and")}` : "does as well";
  return `Any ${spans.join(", or any ")} ${does}${solve.length > 1 ? ", with the other as shown" : ""}.`;
}

export function noAnswerText(story: Story, why: string, units: UnitSystem): string {
  const remarks = remarksOf(story, units);
  const place = remarks.nearest.map(({ output, text }) => `${inSentence(output)} ${text}`);
  const misses = remarks.missedBy.map(({ output, text }) => `${output.help} by ${text}`);
  const nearest = ` The nearest, at ${listed(place, "and")}, misses ${listed(misses, "and")}.`;
  return `There is no answer: ${why}.${place.length > 0 ? nearest : ""}`;
}
