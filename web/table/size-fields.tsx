import type { JSX } from "preact";
import { formatQuantity } from "../../analysis/model/quantity.ts";
import { PARAMETERS } from "../../analysis/model/shot/records/parameters.ts";
import { setUp } from "../../analysis/model/shot/setup.ts";
import type { Shot } from "../../analysis/model/shot/shot.ts";
import type { Settings } from "../app/settings.ts";
import { QuantityField } from "../controls/fields.tsx";
import { editingTable } from "./changing.ts";

/** For a film, whose scale comes from these two alone. */
export function SizeFields({ settings, shot }: { settings: Settings; shot: Shot }): JSX.Element {
  const { values } = setUp(shot);
  return (
    <div class="toolbar spaced">
      {(["length", "width"] as const).map((side) => (
        <QuantityField
          key={side}
          parameter={PARAMETERS[side]}
          label={`${side === "length" ? "Length" : "Width"} of the plank`}
          value={values[side]}
          onChange={(size) =>
            editingTable(settings).change({ [side]: formatQuantity(size, "length") })
          }
        />
      ))}
    </div>
  );
}
