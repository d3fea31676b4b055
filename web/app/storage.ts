// localStorage, which can be blocked or full. What would have been kept then lasts until the page is closed.

function withStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const readLocal = (key: string): string | undefined =>
  withStorage(() => localStorage.getItem(key)) ?? undefined;

export const localEntries = (): [string, string][] =>
  withStorage(() => Object.entries<string>(localStorage)) ?? [];

/** With no text, removes it. Says whether it could. */
export function writeLocal(key: string, text?: string): boolean {
  const write = () =>
    text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text);
  return withStorage(() => (write(), true)) ?? false;
}
