// The units, which apply to every page at once.

import { computed } from "@preact/signals";
import type { UnitSystem } from "../../analysis/model/units.ts";
import { navigate, route } from "./route.ts";

export const units = computed<UnitSystem>(() =>
  route.value.units === "metric" ? "metric" : "inches",
);

export function setUnits(system: UnitSystem): void {
  navigate(route.value.page, route.value.options, system);
}
