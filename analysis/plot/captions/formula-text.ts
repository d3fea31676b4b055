// A formula as it would be printed: 1-j0(2*sqrt(q)) is 1 − J₀(2√q).

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\s+/g, " "],
  [/\bj0(?= ?\()/g, "J₀"],
  [/\bj1(?= ?\()/g, "J₁"],
  [/\bpi\b/g, "π"],
  [/\bmu\b/g, "μ"],
  [/\babs ?\(([^()]*)\)/g, "|$1|"],
  [/\bsqrt ?\( ?(\p{L}\w*|[\d.]+) ?\)(?! ?\^)/gu, "√$1"],
  [/\bsqrt ?\(/g, "√("],
  // A sign between two terms has space around it. One in a number's exponent has none.
  [/(?<=[\p{L}\w).|])(?<!\b[\d.]+e) ?([-+]) ?/giu, " $1 "],
  [/-/g, "−"],
  [/(?<=(?<![\p{L}\w.√]|[/^−] ?)[\d.]+) ?\* ?(?=[√π(])/gu, ""],
  [/ ?\^ ?2(?![\w.]| ?\^)/g, "²"],
  [/ ?\^ ?3(?![\w.]| ?\^)/g, "³"],
  [/ ?\* ?/g, " × "],
  [/ ?\/ ?/g, " / "],
];

export function formulaText(formula: string): string {
  return SPELLINGS.reduce((text, [typed, printed]) => text.replace(typed, printed), formula);
}
