import type { ComponentType } from "preact";

function page(name: string, title: string, load: () => Promise<{ Page: ComponentType }>) {
  return { name, title, load };
}

/** Each loads when it is first opened. `name` is in its address. */
export const PAGES = [
  page("sweep", "Sweep", () => import("../pages/sweep/page.tsx")),
  page("shot", "Shot", () => import("../pages/shot/page.tsx")),
  page("sensitivity", "Sensitivity", () => import("../pages/sensitivity/page.tsx")),
  page("figure", "Figure", () => import("../pages/figure/page.tsx")),
  page("centre-line", "Centre line", () => import("../pages/centre-line/page.tsx")),
  page("hanger", "Hanger", () => import("../pages/hanger/page.tsx")),
  page("table", "My table", () => import("../pages/fit/page.tsx")),
  page("play", "Play", () => import("../pages/games/page.tsx")),
  page("notebooks", "Notebooks", () => import("../pages/notebooks/page.tsx")),
  page("numbers", "About the numbers", () => import("../pages/numbers/page.tsx")),
];

/** A kind of study with no page of its own gets the general one. Undefined if there is neither. */
export async function loadPage(name: string): Promise<ComponentType | undefined> {
  const own = await PAGES.find((each) => each.name === name)?.load();
  return own?.Page ?? (await import("../pages/kind/page.tsx")).pageForKind(name);
}

export function titleOf(name: string): string {
  return PAGES.find((each) => each.name === name)?.title ?? name[0].toUpperCase() + name.slice(1);
}
