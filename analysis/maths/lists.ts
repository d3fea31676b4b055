// What the language lacks for lists and records.

export function total(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

export function mean(values: readonly number[]): number {
  return total(values) / values.length;
}

export function rmsOf(values: readonly number[]): number {
  return Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
}

export function extent(values: readonly number[]): [low: number, high: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** The first of the items that share each value of `key`. */
export function distinctBy<Item>(items: readonly Item[], key: keyof Item): Item[] {
  return items.filter((item, i) => items.findIndex((other) => other[key] === item[key]) === i);
}

export function namesOf<Name>(items: readonly { name: Name }[] = []): Name[] {
  return items.map(({ name }) => name);
}

export function pickBy<Fields extends object>(
  fields: Fields,
  isKept: (key: string, value: unknown) => boolean,
): Fields {
  return Object.fromEntries(Object.entries(fields).filter((pair) => isKept(...pair))) as Fields;
}

export function omitting<Fields extends object>(fields: Fields, keys: readonly string[]): Fields {
  return pickBy(fields, (key) => !keys.includes(key));
}
