// An upgrade of every stored format. Before engine version 4, `coupled` meant a centre height of 0.

const isCoupledOption = (pair: unknown): boolean =>
  Array.isArray(pair) && pair[0] === "spin-model" && /^\s*coupled\s*$/i.test(String(pair[1]));

/** Gives that height to each coupled shot in some JSON, whether it is an object or a list of options. */
export function withFlatDiscs<Json>(stored: Json): Json {
  if (typeof stored !== "object" || stored === null) return stored;
  if (Array.isArray(stored)) {
    const added = stored.some(isCoupledOption) ? [["centre-height", "0"]] : [];
    return stored.map(withFlatDiscs<unknown>).concat(added) as Json;
  }
  const fields = Object.entries(stored as Record<string, unknown>).map(([name, each]) => [
    name,
    withFlatDiscs(each),
  ]);
  const isCoupled = "spinModel" in stored && stored.spinModel === "coupled";
  return { ...(isCoupled && { centreHeight: 0 }), ...Object.fromEntries(fields) } as Json;
}
