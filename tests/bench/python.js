// Talks to peers.py, in the Python that PYTHON names. It needs numba, scipy and heyoka.py.

import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export function openPython(python, script = "peers.py") {
  const folder = mkdtempSync(join(tmpdir(), "shufflelab-bench-"));
  const [shotsFile, endsFile] = ["shots", "ends"].map((name) => join(folder, name));
  const child = spawn(python, [fileURLToPath(new URL(script, import.meta.url))], {
    stdio: ["pipe", "pipe", "inherit"],
    // Numba is held to AVX2, so that its figures mean the same on any processor of this kind.
    env: {
      ...(process.arch === "x64" && { NUMBA_CPU_NAME: "haswell", NUMBA_CPU_FEATURES: "" }),
      ...process.env,
    },
  });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** The time is the solver's own, without Python's start or the files. */
    async run(method, { crown, mu, offset }, setting) {
      writeFileSync(
        shotsFile,
        Buffer.concat([crown, mu, offset].map((column) => new Uint8Array(column.buffer))),
      );
      child.stdin.write(`${JSON.stringify([method, shotsFile, setting, endsFile])}\n`);
      const { value } = await answers.next();
      if (value === undefined)
        throw new Error(`${python} could not run the peers. It needs numba, scipy and heyoka.py.`);
      const ends = new Float64Array(new Uint8Array(readFileSync(endsFile)).buffer);
      return {
        seconds: JSON.parse(value),
        x: ends.subarray(0, mu.length),
        y: ends.subarray(mu.length),
      };
    },
    close() {
      child.stdin.end();
      rmSync(folder, { recursive: true });
    },
  };
}
