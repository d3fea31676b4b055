import { test } from "vitest";
import { PAGES } from "../../web/app/pages.ts";
import { expectAccessible, findingOf, useSite } from "../support/site.js";

const open = useSite();

/** What each page finds on opening. 1.27 in is the Bessel law's drift, and 1.156 in the radius. */
const FINDINGS = {
  sweep: /3\.74\sin at μ\s0\.04/,
  shot: /drifts 1\.27 in to the shooter's right in 4\.2 s/,
  sensitivity: /1% more offset gives 1% more drift/,
  figure: /175 mm wide/,
  "centre-line": /drift of exactly \+0/,
  hanger: /At 0\.75 in .* stands.* 0\.406 in further/,
  table: /drift by up to 3\.21 in/,
  play: /A game to 15/,
  notebooks: new RegExp(`^${Object.keys(import.meta.glob("../../notebooks/*.html")).length} short`),
  numbers: /20 are quoted from the rules/,
};

test.each(PAGES.map(({ name }) => name))(
  "%s opens on its result, and passes axe wide and light, and narrow and dark",
  async (name) => {
    const page = await open(`#/${name}`);
    await findingOf(page).toMatch(FINDINGS[name]);
    await expectAccessible(page);
  },
);
