// Every number behind the model, from the same records that the engine uses.

import { capitalised } from "../../../analysis/plot/captions/text.ts";
import {
  COURT,
  type Fact,
  fact,
  FACTS,
  reconstructed,
} from "../../../analysis/model/equipment/facts.ts";
import { CROWNS, TABLES, WAXES } from "../../../analysis/model/equipment/presets.ts";
import type { Parameter } from "../../../analysis/model/parameter.ts";
import { showNumber } from "../../../analysis/model/quantity.ts";
import { SPREADS } from "../../../analysis/model/shot/hands.ts";
import { PARAMETERS } from "../../../analysis/model/shot/records/parameters.ts";
import { GRAVITY } from "../../../analysis/model/units.ts";

function factsOf(parameters: Parameter[]): Fact[] {
  return parameters.flatMap(({ label, initial, dimension, source }) =>
    source?.kind === "reconstructed" && initial !== undefined
      ? [{ label, value: initial, dimension, source }]
      : [],
  );
}

const FULL_SLIDE = FACTS.plankLength.value - PARAMETERS.start.initial;

const waxes = Object.entries(WAXES).map(([name, mu]) => {
  const seconds = showNumber(Math.sqrt((2 * FULL_SLIDE) / (mu * GRAVITY)), 2);
  const source = reconstructed(`No rule gives a friction. A full slide then takes ${seconds} s.`);
  return fact(`${capitalised(name)} wax, μ`, mu, "ratio", source);
});

const crowns = [
  fact(
    "Paper crown",
    CROWNS.paper,
    "length",
    reconstructed("McClure Tables' test is a sheet of paper under a straightedge."),
  ),
  fact("Standard crown", CROWNS.standard, "length", reconstructed("Twice that.")),
];

const shorterTables = Object.entries(TABLES)
  .filter(([, { length }]) => length < FACTS.plankLength.value)
  .flatMap(([name, { length, width }]) => {
    const plank = `Plank of the ${name.replace("ft", " ft")} table`;
    const breadth =
      width < FACTS.plankWidth.value ? "Tables up to 12 ft are narrower." : "As the full table.";
    return [
      fact(
        `${plank}, length`,
        length,
        "length",
        reconstructed("16 in short of its cradle, as the full table is."),
      ),
      fact(`${plank}, width`, width, "length", reconstructed(breadth)),
    ];
  });

export const GROUPS: Record<string, Fact[]> = {
  "The table game": Object.values(FACTS),
  "Waxes and crowns": [...waxes, ...crowns],
  "Shorter tables": shorterTables,
  "The usual shot, and a club player's hand": factsOf([
    ...Object.values(PARAMETERS),
    ...Object.values(SPREADS),
  ]),
  "The deck game": Object.values(COURT),
};
