// Version 0.1.0 had an earlier engine, so results agree with it as docs/commands.md says, and not in every bit.

import { expect } from "vitest";
import { ENGINE_VERSION } from "../../analysis/engine/kernel.ts";

const near = (value, room) => expect.closeTo(value, -Math.log10(2 * room));
const LENGTH = /^(x|y|drift|max_abs_drift)(_m)?$/;
const TIME = /^time(_s)?$/;

/**
 * What was released, to match against. Each engine may be out by `promise` metres, and by a
 * thousand times that in seconds. A number derived from many shots keeps one part in 10,000.
 */
export function withinPromise(released, promise, key = "") {
  if (key === "engine_version") return ENGINE_VERSION;
  if (key === "digest") return expect.stringMatching(/^[0-9a-f]{64}$/);
  if (key === "repeat") return { ok: true, saved_engine_version: released.saved_engine_version };
  if (Array.isArray(released)) return released.map((each) => withinPromise(each, promise, key));
  if (released?.constructor === Object) {
    // In a shot's row, what the engine has no part in keeps its bits.
    const isKept = (name) => "fate" in released && !LENGTH.test(name) && !TIME.test(name);
    const fields = Object.entries(released);
    return Object.fromEntries(
      fields.map(([name, each]) => [
        name,
        isKept(name) && typeof each === "number" ? each : withinPromise(each, promise, name),
      ]),
    );
  }
  // An exact zero is promised, and a count is no measurement.
  if (typeof released !== "number" || Number.isInteger(released)) return released;
  if (LENGTH.test(key)) return near(released, 2 * promise);
  return near(released, TIME.test(key) ? 2e3 * promise : 1e-9 + 1e-4 * Math.abs(released));
}
