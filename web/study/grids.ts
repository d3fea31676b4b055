// Surveys and wax maps are too big for a link. The browser keeps them, and the link names them.

import { Digest } from "../../analysis/studies/digest.ts";
import { checkGrid, frozen, type Grid } from "../../analysis/model/grid.ts";
import { InputError } from "../../analysis/model/input-error.ts";
import { withStorage } from "../app/storage.ts";

/** The stored format's version is part of the key. */
const KEY_PREFIX = "shufflelab.grid.v1.";
const grids = new Map<string, Grid>();
const ids = new WeakMap<Grid, string>();

function remember(id: string, grid: Grid): Grid {
  grids.set(id, grid);
  ids.set(grid, id);
  return grid;
}

/** Keeps a grid, and returns its name in links. */
export function gridId(grid: Grid): string {
  const known = ids.get(grid);
  if (known) return known;
  const json = JSON.stringify(grid);
  const digest = new Digest();
  digest.add(new TextEncoder().encode(json));
  const id = digest.hex().slice(0, 12);
  withStorage((storage) => storage.setItem(KEY_PREFIX + id, json));
  remember(id, grid);
  return id;
}

export function gridWithId(id: string, option: string): Grid {
  const stored =
    grids.get(id) ??
    withStorage((storage) => JSON.parse(storage.getItem(KEY_PREFIX + id) ?? "null") as Grid | null);
  if (!stored)
    throw new InputError(
      "a link cannot hold a grid of readings, and this browser does not have the one that it names. Open the saved study instead",
      option,
    );
  checkGrid(stored, option);
  return remember(id, frozen(stored));
}
