// The address holds what is on screen: #/page?option=text&…, with options spelt as on the command
// line. A bare #/page, as in the menu, means that page as it was left.

import { signal } from "@preact/signals";
import { REPEATABLE, type OptionTexts } from "../../analysis/model/shot/options.ts";
import { withFlatDiscs } from "../../analysis/tables/flat-discs.ts";
import { nameOf } from "../study/table-options.ts";
import { KEYS, recordAt } from "./store/records.ts";
import { beginStep, change } from "./store/undo.ts";

/** Written into every link as `v`, so that a later release knows how to read it. */
export const LINK_VERSION = 2;

export const HOME_PAGE = "sweep";

export interface Route {
  page: string;
  /** Without `v` and `units`. */
  options: OptionTexts;
  units: string | undefined;
  version: string | undefined;
  /** "bare" awaits the page's remembered options. "restored" shows nothing new, so is not kept. */
  cause: "edit" | "link" | "history" | "bare" | "restored";
  /** To be said for as long as this address stands. */
  notice?: string;
  /** The page as it was left, if that was on a table of its own. */
  left?: OptionTexts;
  /** What the user has asked the current table to become. It does if the page takes the options. */
  table?: OptionTexts;
}

function parse(hash: string, cause: Route["cause"]): Route {
  const [page, query = ""] = hash.replace(/^#\/?/, "").split(/\?(.*)/s);
  const given = [...new URLSearchParams(query)];
  const all = new Map(given);
  // As on the command line, the last counts, unless the option is one that may be repeated.
  const pairs = [
    ...new Map(given.map((pair, i) => [REPEATABLE.includes(pair[0]) ? i : pair[0], pair])).values(),
  ];
  const options = pairs.filter(([key]) => key !== "v" && key !== "units");
  const isFirst = all.get("v") === "1";
  return {
    page: page || HOME_PAGE,
    options: isFirst ? withFlatDiscs(options) : options,
    units: all.get("units"),
    version: isFirst ? String(LINK_VERSION) : all.get("v"),
    cause,
  };
}

export const route = signal(parse("", "restored"));

function format({ page, options, units, version }: Omit<Route, "cause">): string {
  const pairs = [
    ...options,
    ...(units ? [["units", units]] : []),
    ...(version === undefined ? [] : [["v", version]]),
  ];
  // Ranges, lists and equations stay readable.
  const query = pairs
    .map(
      ([key, text]) =>
        `${encodeURIComponent(key)}=${encodeURIComponent(text).replaceAll("%3D", "=")}`,
    )
    .join("&")
    .replaceAll("%3A", ":")
    .replaceAll("%2C", ",");
  return `#/${page}${query ? `?${query}` : ""}`;
}

/** With no options, a link to the page as it was left. */
export function linkTo(page: string, options?: OptionTexts, units = route.value.units): string {
  return options ? format({ page, options, units, version: String(LINK_VERSION) }) : `#/${page}`;
}

/** Marks an entry of the history as one that has been shown, and so is to be taken literally. */
const SHOWN = "shown";
/** Changes that follow each other this closely, as in a drag, are one step for Back and Undo. */
const GESTURE_MS = 500;
/** Browsers refuse history updates that come much faster than this. */
const THROTTLE_MS = 100;
let lastChange = { at: -Infinity, keys: "" };
let trailingWrite: { timer: number; link: string } | undefined;

/** The address as it was last read or written. */
let known = "";

/** A new address is announced a moment after it is set, and must not be written over meanwhile. */
function replace(link: string): void {
  if (location.hash !== known) return;
  history.replaceState(SHOWN, "", link);
  known = location.hash;
}

function flush(): void {
  if (!trailingWrite) return;
  clearTimeout(trailingWrite.timer);
  replace(trailingWrite.link);
  trailingWrite = undefined;
}

function push(link: string): void {
  flush();
  if (link !== location.hash) history.pushState(SHOWN, "", link);
  known = location.hash;
}

function beginStepTo(page: string): void {
  const { options, page: from } = route.value;
  const link = page === from ? linkTo(page, options) : undefined;
  beginStep({ label: "the change of settings", page, link });
}

const keptUnits = (): string | undefined =>
  recordAt(KEYS.units) === "metric" ? "metric" : undefined;

function show(next: Route): void {
  if (next.cause !== "restored")
    change([[KEYS.units, next.units === "metric" ? next.units : undefined]]);
  route.value = next;
}

export function navigate(
  page: string,
  options: OptionTexts,
  units = route.value.units,
  table?: OptionTexts,
): void {
  // Inches go unsaid.
  const link = linkTo(page, options, units === "inches" ? "" : units);
  const before = route.value.options.map(String);
  const keys = options
    .filter((pair) => !before.includes(String(pair)))
    .map(nameOf)
    .join();
  const isSameGesture =
    performance.now() - lastChange.at < GESTURE_MS && keys === lastChange.keys && keys !== "";
  lastChange = { at: performance.now(), keys };
  if (isSameGesture) {
    trailingWrite = { link, timer: trailingWrite?.timer ?? window.setTimeout(flush, THROTTLE_MS) };
  } else {
    push(link);
    beginStepTo(page);
  }
  show({ ...parse(link, "edit"), table });
}

/** Shows what the store now holds for a page, or the link that it has been put back to. */
export function revisit(page: string, link?: string): void {
  lastChange.keys = "";
  const next = link
    ? parse(link, "restored")
    : { ...parse(linkTo(page), "bare"), units: keptUnits() };
  push(format(next));
  route.value = next;
}

/** Spells out an address that left something unsaid. */
export function settle({
  options,
  notice,
  left,
}: Pick<Route, "options" | "notice" | "left">): void {
  const version = options.length > 0 ? String(LINK_VERSION) : undefined;
  route.value = { ...route.value, options, version, notice, left, cause: "restored" };
  replace(format(route.value));
}

function arrive(isLoading: boolean): void {
  clearTimeout(trailingWrite?.timer);
  trailingWrite = undefined;
  lastChange.keys = "";
  known = location.hash;
  const next = parse(known, isLoading ? "restored" : "history");
  if (history.state !== SHOWN) {
    // A link that a page wrote names its units, unless they are inches.
    const isTyped = next.version === undefined;
    if (isTyped) next.units ??= keptUnits();
    next.cause = isTyped && next.options.length === 0 ? "bare" : "link";
    replace(format(next));
  }
  if (isLoading) beginStep({ label: "opening the link", page: next.page });
  else beginStepTo(next.page);
  show(next);
}

/** Called once the store is loaded. */
export function startRouting(): void {
  addEventListener("hashchange", () => arrive(false));
  // A gesture's last value must be in the address before a reload can follow it.
  for (const end of ["click", "change", "pointerup", "keyup"]) addEventListener(end, flush);
  arrive(true);
}
