import { sha256 } from "@noble/hashes/sha2.js";
import type { Endpoint } from "comlink";
import type { Platform } from "./platform.ts";

// A browser gives no word when a worker ends. So each worker holds a lock for life, and its
// parent waits in line for it. Locks need a secure context; elsewhere only errors are seen.
function locks(): LockManager | undefined {
  return (navigator as Partial<typeof navigator>).locks;
}

export const platform: Platform = {
  cores: () => navigator.hardwareConcurrency || 2,

  spawn(onDeath) {
    const worker = new Worker(new URL("../worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("error", (event) =>
      onDeath(event.message || "its script did not load"),
    );
    worker.addEventListener("message", ({ data }: MessageEvent<{ lifeLock?: string }>) => {
      if (data.lifeLock) void locks()?.request(data.lifeLock, () => onDeath("it was closed"));
    });
    return {
      endpoint: worker,
      hold: () => undefined,
      terminate: () => worker.terminate(),
    };
  },

  parent() {
    const manager = locks();
    if (manager) {
      const lifeLock = `shufflelab-worker-${crypto.randomUUID()}`;
      const holdForever = (): Promise<never> => new Promise(() => self.postMessage({ lifeLock }));
      // Storage may be blocked, and the worker is useful without the lock.
      manager.request(lifeLock, holdForever).catch(() => undefined);
    }
    return self as Endpoint;
  },

  // crypto.subtle is missing on a classroom's plain http:// address.
  sha256: () => sha256.create(),
};
