// "#platform" for tests under Node: its workers run today's source, whatever dist/ holds.

import { pathToFileURL } from "node:url";
import { inject } from "vitest";
import { nodePlatform } from "../../../analysis/workers/platform-node.ts";

/** For the tests of the pool itself, whose threads must really start and end. */
export const realPlatform = nodePlatform(pathToFileURL(inject("workerScript")));

const MAX_IDLE = 3;
const idle = [];

function startThread() {
  const kept = { unanswered: 0 };
  kept.thread = realPlatform.spawn((cause) => {
    kept.isDead = true;
    kept.onDeath?.(cause);
  });
  kept.thread.endpoint.addEventListener("message", (event) => {
    kept.unanswered--;
    for (const listener of [...kept.listeners]) listener(event);
  });
  return kept;
}

/** A thread that is dismissed while idle serves the next pool, since starting one costs more than most tests' work. */
function spawn(onDeath) {
  const kept = idle.pop() ?? startThread();
  if (kept.isDead) return spawn(onDeath);
  const { thread, listeners } = Object.assign(kept, { onDeath, listeners: new Set() });
  const isOurs = () => kept.onDeath === onDeath;
  return {
    endpoint: {
      postMessage(...args) {
        // Comlink tells a worker to stop listening when its old proxy is collected.
        if (!isOurs()) return;
        thread.endpoint.postMessage(...args);
        kept.unanswered++;
      },
      addEventListener: (_, listener) => listeners.add(listener),
      removeEventListener: (_, listener) => listeners.delete(listener),
    },
    hold: (isBusy) => isOurs() && thread.hold(isBusy),
    async terminate() {
      if (!isOurs()) return;
      kept.onDeath = undefined;
      if (kept.unanswered > 0 || idle.length === MAX_IDLE) return thread.terminate();
      thread.hold(false);
      idle.push(kept);
    },
  };
}

export const platform = {
  ...realPlatform,
  spawn,
  // The test files already fill the cores. A test that wants more workers asks for them.
  cores: () => 1,
};
