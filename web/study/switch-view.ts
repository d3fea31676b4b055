// The views of a page share one shot. Each keeps what is its own: what it varies, and how it samples.

import { formatStudy, type Study } from "../../analysis/features/studies.ts";
import { isVaried, type OptionTexts } from "../../analysis/model/shot/options.ts";
import { route } from "../app/route.ts";
import type { Settings } from "../app/settings.ts";
import { memoryOf, remember } from "../app/store/page-memory.ts";
import { shotOptions } from "./grids.ts";
import { shotIn } from "./links.ts";
import { clashes, isUnfixed } from "./table-options.ts";

/** A study's shot has a mere placeholder for each constant that it varies. */
export function heldOptions(study: Study): OptionTexts {
  const varied = formatStudy(study).filter(isVaried);
  return shotOptions(shotIn(study)).filter((pair) => !clashes(pair, varied));
}

export function ownOptions(study: Study): OptionTexts {
  const shared = shotOptions(shotIn(study));
  return formatStudy(study).filter((pair) => isVaried(pair) || !clashes(pair, shared));
}

export function ownOptionsLeftIn(view: string): OptionTexts | undefined {
  return memoryOf(route.value.page).views?.[view];
}

export function leaveView(view: string, own: OptionTexts): void {
  const { page } = route.value;
  remember(page, { views: { ...memoryOf(page).views, [view]: own } });
}

export function switchView(
  settings: Settings,
  from: { view: string; study: Study },
  to: { view: string; own: OptionTexts },
): void {
  const varied = to.own.filter(isUnfixed);
  const shared = heldOptions(from.study).filter((pair) => !clashes(pair, varied));
  settings.replace([["view", to.view], ...to.own, ...shared]);
  leaveView(from.view, ownOptions(from.study));
}
