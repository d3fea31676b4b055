/** Storage can be blocked or full. What would have been kept then lasts until the page is closed. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
