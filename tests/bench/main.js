// npm run bench [-- PART…]. Run it on an idle machine.

import { cpus } from "node:os";
import { benchGrids } from "./grids.js";
import { benchMemory } from "./memory.js";
import { benchPage } from "./page.js";
import { benchSensitivity } from "./sensitivity.js";
import { benchSolvers } from "./solvers.js";

const PARTS = {
  solvers: benchSolvers,
  sensitivity: benchSensitivity,
  grids: benchGrids,
  page: benchPage,
  memory: benchMemory,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Expected any of: ${Object.keys(PARTS).join(", ")}.`,
  );
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const part of wanted) await PARTS[part]();
// The page's server would keep the process alive.
process.exit(0);
