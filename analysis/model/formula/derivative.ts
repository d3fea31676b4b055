// d(RESULT, INPUT) stands in a formula as a name, which whatever runs the shots gives a value.

export function derivativeName(of: string, by: string): string {
  return `d(${of}, ${by})`;
}

export function derivativeIn(name: string): { of: string; by: string } | undefined {
  const parts = /^d\((.*), (\w+)\)$/s.exec(name);
  return parts ? { of: parts[1], by: parts[2] } : undefined;
}
