// The view in which a saved study opens.

import { linkOptions, type Placer } from "../../study/links.ts";

export const placeSensitivity: Placer<"sensitivity"> = (study) => [
  "sensitivity",
  linkOptions(study, study.inputs.length > 0 ? "global" : "local"),
];

export const placeScatter: Placer<"scatter"> = (study) => [
  "sensitivity",
  linkOptions(study, "hand"),
];
