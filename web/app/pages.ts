import type { ComponentType } from "preact";

export interface PageEntry {
  /** In its address. */
  name: string;
  title: string;
  load: () => Promise<ComponentType>;
}

/** Each loads when it is first opened. */
export const PAGES: readonly PageEntry[] = [
  {
    name: "sweep",
    title: "Sweep",
    load: async () => (await import("../pages/sweep/page.tsx")).SweepPage,
  },
  {
    name: "shot",
    title: "Shot",
    load: async () => (await import("../pages/shot/page.tsx")).ShotPage,
  },
  {
    name: "sensitivity",
    title: "Sensitivity",
    load: async () => (await import("../pages/sensitivity/page.tsx")).SensitivityPage,
  },
  {
    name: "figure",
    title: "Figure",
    load: async () => (await import("../pages/figure/page.tsx")).FigurePage,
  },
  {
    name: "centre-line",
    title: "Centre line",
    load: async () => (await import("../pages/centre-line/page.tsx")).CentreLinePage,
  },
  {
    name: "hanger",
    title: "Hanger",
    load: async () => (await import("../pages/hanger/page.tsx")).HangerPage,
  },
  {
    name: "table",
    title: "My table",
    load: async () => (await import("../pages/fit/page.tsx")).TablePage,
  },
  {
    name: "play",
    title: "Play",
    load: async () => (await import("../pages/games/page.tsx")).PlayPage,
  },
  {
    name: "notebooks",
    title: "Notebooks",
    load: async () => (await import("../pages/notebooks/page.tsx")).NotebooksPage,
  },
  {
    name: "numbers",
    title: "About the numbers",
    load: async () => (await import("../pages/numbers/page.tsx")).NumbersPage,
  },
];

/** A kind of study with no page of its own gets the general one. Undefined if there is neither. */
export async function loadPage(name: string): Promise<ComponentType | undefined> {
  const entry = PAGES.find((each) => each.name === name);
  return entry ? entry.load() : (await import("../pages/kind/page.tsx")).pageForKind(name);
}

export function titleOf(name: string): string {
  return PAGES.find((each) => each.name === name)?.title ?? name[0].toUpperCase() + name.slice(1);
}
