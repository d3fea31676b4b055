// Makes the system fail at a chosen moment, so that no test has to race the command.

import { constants } from "node:os";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

/** Calls `before` ahead of each call of a function of node:fs. Returns what undoes that. */
export function intercept(name, before) {
  const real = fs[name];
  fs[name] = (...args) => {
    before(...args);
    return real(...args);
  };
  syncBuiltinESMExports();
  return () => {
    fs[name] = real;
    syncBuiltinESMExports();
  };
}

export const systemError = (code) =>
  Object.assign(new Error(code), { code, errno: -constants.errno[code] });

/** As a program that holds a file open does on Windows. */
export const lock = (path) =>
  intercept("renameSync", (from, to) => {
    if (from === path || to === path) throw systemError("EBUSY");
  });

/** Node's options for a process that sends itself a signal at the nth call of a function of node:fs. */
export function signalAt(name, nth, signal) {
  const source = `
    import { intercept } from ${JSON.stringify(import.meta.url)};
    let calls = 0;
    intercept("${name}", () => ++calls === ${nth} && process.kill(process.pid, "${signal}"));`;
  return ["--import", `data:text/javascript,${encodeURIComponent(source)}`];
}
