// Files share a process, so that the library loads and warms up once. None may leave a fake behind.

import { afterAll, vi } from "vitest";

afterAll(() => {
  vi.unstubAllGlobals().unstubAllEnvs().useRealTimers().restoreAllMocks();
});
