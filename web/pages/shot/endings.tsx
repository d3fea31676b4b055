import type { JSX } from "preact";
import { capitalised } from "../../../analysis/plot/captions/text.ts";
import { equipmentOf } from "../../../analysis/model/equipment/equipment.ts";
import { showLength } from "../../../analysis/model/quantity.ts";
import { FATE_PHRASES } from "../../../analysis/model/shot/result.ts";
import type { Shot } from "../../../analysis/model/shot/shot.ts";
import type { ShotOutcome } from "../../../analysis/study/shot.ts";
import { units } from "../../app/preferences.ts";
import { Rows } from "../../controls/rows.tsx";

/** Where the shot's weight ends, and each one in its way. */
export function Endings({ shot, result }: { shot: Shot; result?: ShotOutcome }): JSX.Element {
  const { piece } = equipmentOf(shot);
  const ends = result && [result, ...(result.weights ?? [])];
  const rows = [undefined, ...(shot.weights ?? [])].map((start, i) => {
    const end = ends?.at(i);
    const name = start ? `${capitalised(piece)} ${String(i)}` : "The shot";
    if (!end) return [name, "…", "", ""];
    const isUnmoved = end.x_m === start?.x && end.y_m === start.y;
    const place = [end.x_m, end.y_m].map((length) => showLength(length, units.value, 5));
    return [name, isUnmoved ? "does not move" : FATE_PHRASES[end.fate], ...place];
  });
  return (
    <section class="card">
      <h2>Where each {piece} ends</h2>
      <Rows headings={["Which", "Fate", "x", "y"]} rows={rows} />
    </section>
  );
}
