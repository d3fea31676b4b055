// A table's values in words, each with where it came from.

import type { JSX } from "preact";
import { listed } from "../../analysis/model/input-error.ts";
import { showCount, showQuantity } from "../../analysis/model/quantity.ts";
import { formatShot } from "../../analysis/model/shot/options.ts";
import { PARAMETERS } from "../../analysis/model/shot/records/parameters.ts";
import {
  fieldsOf,
  type SourcedTable,
  type TableField,
} from "../../analysis/model/table-origins.ts";
import { units } from "../app/preferences.ts";

const LABELS = {
  survey: "Shape",
  waxMap: "Wax map",
  surface: "Height",
  friction: "Friction",
  let: "Constants",
};

export function describe({ table, origins }: SourcedTable, field: TableField) {
  const origin = origins[field] === "unknown" ? "origin unknown" : (origins[field] ?? "");
  if (field === "survey" || field === "waxMap") {
    const value = showCount(table[field]?.values.length ?? 0, "reading");
    return { label: LABELS[field], value, origin };
  }
  if (field === "surface" || field === "friction")
    return { label: LABELS[field], value: table[field] ?? "", origin };
  if (field === "let") {
    const constants = formatShot({ let: table.let }).map(([, text]) => text);
    return { label: LABELS.let, value: constants.join(", "), origin };
  }
  const { label, dimension } = PARAMETERS[field];
  return { label, value: showQuantity(table[field] ?? NaN, dimension, units.value), origin };
}

export function showValues(sourced: SourcedTable, fields: readonly TableField[]): string {
  const texts = fields.map((field) => {
    const { label, value, origin } = describe(sourced, field);
    return `${label.toLowerCase()} (${value}, ${origin})`;
  });
  return listed(texts, "and");
}

export function Values({ sourced }: { sourced: SourcedTable }): JSX.Element {
  return (
    <dl class="table-values">
      {fieldsOf(sourced.table).map((field) => {
        const { label, value, origin } = describe(sourced, field);
        return (
          <div key={field} data-origin={sourced.origins[field]}>
            <dt>{label}</dt>
            <dd>
              {value} <span class="origin">{origin}</span>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
