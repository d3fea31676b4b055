import { expect, onTestFinished, test, vi } from "vitest";
import { InputError } from "../../analysis/index.ts";
import { shotJob } from "../../analysis/study/derived/shot.ts";
import { summariseSweep } from "../../analysis/features/sweep/sweep.ts";
import { Pool, startSpareWorker } from "../../analysis/workers/pool.ts";
import { platform, realPlatform } from "../support/setup/platform.js";

const sweepOf = (count) => ({ axes: [{ name: "offset", from: -0.2, to: 0.2, count }] });

function watchedPool(size, onSpawn = () => {}) {
  const threads = [];
  const pool = new Pool(size, (onDeath) => {
    threads.push(realPlatform.spawn(onDeath));
    onSpawn(threads.at(-1));
    return threads.at(-1);
  });
  onTestFinished(() => pool.close());
  return { pool, threads };
}

test("progress rises to the total", async () => {
  const reports = [];
  await summariseSweep(watchedPool(2).pool, sweepOf(10_001), {
    onProgress: (done, total) => reports.push([done, total]),
  });
  expect(reports).toEqual([2048, 4096, 6144, 8192, 10_001].map((done) => [done, 10_001]));
});

test("a spare worker serves the next pool, and no other", async () => {
  const spawn = vi.spyOn(platform, "spawn");
  onTestFinished(() => spawn.mockRestore());
  startSpareWorker();
  expect(spawn).toHaveBeenCalledTimes(1);
  for (const started of [1, 2]) {
    const pool = new Pool(1);
    onTestFinished(() => pool.close());
    expect((await summariseSweep(pool, sweepOf(3))).shots).toBe(3);
    expect(spawn).toHaveBeenCalledTimes(started);
  }
});

test("a killed worker's tasks are done again, to the same digest", async () => {
  const { pool, threads } = watchedPool(2);
  const { digest } = await summariseSweep(pool, sweepOf(200_000));
  let isKilled = false;
  const onProgress = () => {
    if (!isKilled) threads[0].terminate();
    isKilled = true;
  };
  expect((await summariseSweep(pool, sweepOf(200_000), { onProgress })).digest).toBe(digest);
  expect(threads).toHaveLength(3);
});

test("workers that keep dying fail the run clearly", async () => {
  const { pool } = watchedPool(2, (thread) => thread.terminate());
  await expect(summariseSweep(pool, sweepOf(10_000))).rejects.toThrow(
    /A worker died 3 times on the same task/,
  );
});

test("bad input that a worker finds keeps its class and its option", async () => {
  const { pool } = watchedPool(1);
  const error = await pool.once(shotJob, { shot: { mu: 0 } }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({
    option: "mu",
    problem: "expected 0.005 to 1, not 0",
    message: "mu: expected 0.005 to 1, not 0",
  });
});

test("any other failure in a worker is not taken for bad input", async () => {
  const error = await watchedPool(1)
    .pool.once({ name: "none" })
    .catch((thrown) => thrown);
  expect(error).not.toBeInstanceOf(InputError);
  expect(error.message).toBe("This worker has no job named none.");
});

test("a cancelled run rejects with its reason, and the next run works", async () => {
  const { pool } = watchedPool(2);
  const controller = new AbortController();
  const run = summariseSweep(pool, sweepOf(1e9), {
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(run).rejects.toMatchObject({ name: "AbortError" });
  await expect(
    summariseSweep(pool, sweepOf(5), { signal: controller.signal }),
  ).rejects.toMatchObject({ name: "AbortError" });
  expect((await summariseSweep(pool, sweepOf(5))).shots).toBe(5);
});

test("cancelling frees a worker that is stuck in very slow shots", async () => {
  const { pool } = watchedPool(1);
  const endless = {
    shot: { crown: 0, grade: -0.07 - 1e-10, muSlope: 1, speed: 0 },
    ...sweepOf(2048),
  };
  await expect(
    summariseSweep(pool, endless, { signal: AbortSignal.timeout(200) }),
  ).rejects.toMatchObject({ name: "TimeoutError" });
  expect((await summariseSweep(pool, sweepOf(5))).shots).toBe(5);
});

test("runs that share the pool do not mix", async () => {
  const { pool } = watchedPool(2);
  const sweeps = [0.04, 0.07, 0.12].map((mu) => ({ shot: { mu }, ...sweepOf(30_000) }));
  const together = await Promise.all(sweeps.map((sweep) => summariseSweep(pool, sweep)));
  for (const [i, sweep] of sweeps.entries())
    expect(together[i].digest).toBe((await summariseSweep(pool, sweep)).digest);
});

test("closing rejects the run in hand and any later one", async () => {
  const { pool } = watchedPool(1);
  await expect(
    summariseSweep(pool, sweepOf(1e9), { onProgress: () => pool.close() }),
  ).rejects.toThrow("The lab is closed.");
  await expect(summariseSweep(pool, sweepOf(1))).rejects.toThrow("The lab is closed.");
});
