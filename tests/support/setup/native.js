// Lets Node load analysis/ itself. Vitest's own loader turns each use of an import into a getter,
// which slows hot loops, and Node 20 cannot read TypeScript.

import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";

const PLATFORM = new URL("platform.js", import.meta.url).href;

export const resolve = (specifier, context, next) =>
  next(specifier === "#platform" && context.parentURL.endsWith(".ts") ? PLATFORM : specifier);

export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url);
  const { transformWithOxc } = await import("vite");
  const path = fileURLToPath(url);
  const { code, map } = await transformWithOxc(await readFile(path, "utf8"), path);
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`;
  return {
    format: "module",
    source: `${code}\n//# sourceMappingURL=${mapUrl}`,
    shortCircuit: true,
  };
}

if (isMainThread) register(import.meta.url);
