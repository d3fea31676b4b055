// Data too big for a link. The store keeps it, and the link names it by its hash.

import { InputError } from "../../analysis/model/input-error.ts";
import { Digest } from "../../analysis/study/running/digest.ts";
import { addIfNew, recordAt } from "../app/store/records.ts";

export interface Keeper<T> {
  /** Keeps a value, and returns its name in links. */
  idOf(value: T): string;
  withId(id: string, option: string): T;
}

function hashOf(value: object): string {
  const digest = new Digest();
  digest.add(new TextEncoder().encode(JSON.stringify(value)));
  return digest.hex().slice(0, 12);
}

/** `prefix` holds the stored format's version. `accept` checks a value that was read back. */
export function keeper<T extends object>(
  prefix: string,
  missing: string,
  accept: (stored: T, option: string) => T,
): Keeper<T> {
  const values = new Map<string, T>();
  const ids = new WeakMap<T, string>();
  const remember = (id: string, value: T): T => {
    values.set(id, value);
    ids.set(value, id);
    return value;
  };
  return {
    idOf(value) {
      const id = ids.get(value) ?? hashOf(value);
      addIfNew(prefix + id, value);
      remember(id, value);
      return id;
    },
    withId(id, option) {
      const known = values.get(id);
      if (known) return known;
      const stored = recordAt(prefix + id) as T | undefined;
      if (!stored) throw new InputError(missing, option);
      return remember(id, accept(stored, option));
    },
  };
}
