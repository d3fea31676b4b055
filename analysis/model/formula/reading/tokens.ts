// Cuts a formula into numbers, names and symbols, each with its place in the text.

import { InputError, quoted } from "../../input-error.ts";
import { showCount } from "../../quantity.ts";
import { FormulaError, type Source, type Span } from "../formula-error.ts";
import { type Literal, readLiteral } from "./literal.ts";

const MAX_FORMULA_LENGTH = 2000;

export type Token = Span & { readonly text: string } & (
    { readonly kind: "number"; readonly literal: Literal } | { readonly kind: "name" | "symbol" }
  );

const NAME = /^[\p{L}_][\p{L}\w]*/u;
const SYMBOL = /^(?:\*\*|[<>=!]=|&&|\|\||[-+*/^<>=?:,()−–×·÷≤≥≠])/;
/** What is pasted from a paper or from Python, and what it means. */
const SPELLINGS = new Map([
  ["**", "^"],
  ["−", "-"],
  ["–", "-"],
  ["×", "*"],
  ["·", "*"],
  ["÷", "/"],
  ["≤", "<="],
  ["≥", ">="],
  ["≠", "!="],
  ["π", "pi"],
]);

const ADVICE: readonly (readonly [characters: string, advice: string])[] = [
  ["[]{}", "use round brackets"],
  ["|", "write abs(…) for a size, or || for either of two tests"],
  ["&", "write && for both of two tests"],
  ["!", "write != for unequal"],
  ["²³", "write a power with ^, as in y^2"],
  ["√", "write sqrt(…)"],
];

function strayCharacter(source: Source, start: number): FormulaError {
  const [character] = source.text.slice(start);
  const advice = ADVICE.find(([characters]) => characters.includes(character))?.[1];
  return new FormulaError(
    `unexpected ${quoted(character)}; ${advice ?? "use numbers, names, brackets and + - * / ^"}`,
    source,
    { start, end: start + character.length },
  );
}

/** Whether a / or ^ comes just before, perhaps with signs between. */
function claimsNextNumber(tokens: readonly Token[]): boolean {
  let last = tokens.length - 1;
  while (last >= 0 && ["+", "-"].includes(tokens[last].text)) last--;
  return last >= 0 && ["/", "^"].includes(tokens[last].text);
}

function readToken(source: Source, start: number, before: readonly Token[]): Token {
  const rest = source.text.slice(start);
  const literal = /^[\d.]/.test(rest) && readLiteral(source, start, claimsNextNumber(before));
  if (literal) {
    const { end } = literal;
    return { kind: "number", literal, text: source.text.slice(start, end), start, end };
  }
  const name = NAME.exec(rest)?.[0];
  const written = name ?? SYMBOL.exec(rest)?.[0];
  if (written === undefined) throw strayCharacter(source, start);
  const text = SPELLINGS.get(written) ?? written;
  return { kind: name ? "name" : "symbol", text, start, end: start + written.length };
}

export function tokenise(source: Source): Token[] {
  const { text, option } = source;
  if (typeof text !== "string") {
    throw new InputError(`expected a formula as text, not ${quoted(text)}`, option);
  }
  if (text.trim() === "") throw new InputError("expected a formula, but it is empty", option);
  if (text.length > MAX_FORMULA_LENGTH) {
    const most = showCount(MAX_FORMULA_LENGTH, "character");
    const excess = { start: MAX_FORMULA_LENGTH, end: text.length };
    throw new FormulaError(`a formula may have at most ${most}; shorten it`, source, excess);
  }
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    if (/\s/.test(text[at])) at++;
    else {
      const token = readToken(source, at, tokens);
      tokens.push(token);
      at = token.end;
    }
  }
  return tokens;
}
