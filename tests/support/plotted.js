import { readFileSync } from "node:fs";
import { json } from "./command.js";
import { scratch } from "./files.js";

/** A command's Plotly figure and words. `traces` gives those of a name that draw something. */
export async function plotted(line, ...more) {
  const file = scratch()("figure.json");
  const words = await json(line, ...more, "--json", "--out", file);
  const { data, layout } = JSON.parse(readFileSync(file));
  const traces = (name) => data.filter((trace) => trace.name === name && trace.x[0] !== null);
  return { data, layout, traces, ...words };
}
