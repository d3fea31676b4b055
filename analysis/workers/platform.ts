// What differs between Node and a browser. "#platform" resolves to one or the other.

import type { Endpoint } from "comlink";

export interface Thread {
  readonly endpoint: Endpoint;
  /** Whether the thread should keep the program running. */
  hold(isBusy: boolean): void;
  /** May return a promise that the thread has ended. */
  terminate(): unknown;
}

export interface Sha256 {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

export interface Platform {
  readonly cores: () => number;
  /** Starts worker.ts. `onDeath` is called if it fails or exits. */
  readonly spawn: (onDeath: (cause: string) => void) => Thread;
  /** Inside a worker: the way back to the thread that started it. */
  parent(): Endpoint;
  sha256(): Sha256;
}
