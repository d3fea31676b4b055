// A game's terms: what the players agree before it starts, and its spelling as options.

import { FOUL_LINES, type FoulLine } from "../../model/equipment/markings.ts";
import { equipmentOf } from "../../model/equipment/equipment.ts";
import { checkChoice, checkWhole, InputError } from "../../model/input-error.ts";
import { parseChoice, parseWhole, textOf, type OptionTexts } from "../../model/shot/options.ts";
import { setUp } from "../../model/shot/setup.ts";
import type { Table } from "../../model/table.ts";
import type { Colour } from "./rules/rule-set.ts";
import { COLOURS, RULES, RULES_NAMES, type RulesName } from "./rules/rules.ts";

export interface Terms {
  /** "knock-off" unless given, or "deck" on a court. */
  rules: RulesName;
  table: Table;
  foulLine?: FoulLine;
  /** The stronger side. The other scores one more for each weight. */
  handicap?: Colour;
  target: number;
  isDoubles: boolean;
  hasClock: boolean;
}

export const MAX_TARGET = 1000;

/** A table that names no preset is taken to be of the surface that the rules are for. */
export function tableFor<T extends Table>(name: RulesName, given: T): T {
  const rules = RULES[name];
  const isImplied = given.table === undefined && equipmentOf(given) !== equipmentOf(rules);
  return isImplied ? { ...given, table: rules.table } : given;
}

function checkTable(name: RulesName, table: Table): void {
  const rules = RULES[name];
  const { equipment, values } = setUp(table);
  const standard = setUp({ table: rules.table });
  const { noun } = standard.equipment;
  if (equipment !== standard.equipment)
    throw new InputError(`${name} is played on a ${noun}, not a ${equipment.noun}`, "table");
  const isStandard =
    values.length === standard.values.length && values.width === standard.values.width;
  if (rules.hasFixedSize && !isStandard)
    throw new InputError(`${name} needs a ${noun} of the standard size`, "table");
}

/** Checks what is given, and fills in the rest. */
export function termsOf(given: Partial<Terms>): Terms {
  const { table: own = {}, foulLine, handicap, isDoubles = false, hasClock = false } = given;
  const usual = RULES_NAMES.find((name) => equipmentOf(RULES[name]) === equipmentOf(own));
  const name = checkChoice(given.rules ?? usual, RULES_NAMES, "rules");
  const rules = RULES[name];
  const table = tableFor(name, own);
  checkTable(name, table);
  if (foulLine && !rules.hasFoulLine)
    throw new InputError("is for the table game only", "foul-line");
  if (handicap && !rules.allowsHandicap)
    throw new InputError("is for the table game only", "handicap");
  if (handicap) checkChoice(handicap, rules.colours, "handicap");
  checkChoice(foulLine ?? "short", FOUL_LINES, "foul-line");
  const target = checkWhole(given.target ?? rules.target, 1, MAX_TARGET, "target");
  return { rules: name, table, foulLine, handicap, target, isDoubles, hasClock };
}

export const TERM_OPTIONS = ["rules", "foul-line", "handicap", "target", "doubles", "clock"];

/** All but the table. */
export function parseTerms(options: OptionTexts): Partial<Terms> {
  const choice = <T extends string>(option: string, choices: readonly T[]): T | undefined => {
    const text = textOf(options, option);
    return text === undefined ? undefined : parseChoice(text, choices, option);
  };
  const target = textOf(options, "target");
  return {
    rules: choice("rules", RULES_NAMES),
    foulLine: choice("foul-line", FOUL_LINES),
    handicap: choice("handicap", COLOURS),
    target: target === undefined ? undefined : parseWhole(target, "target"),
    isDoubles: choice("doubles", ["on", "off"]) === "on",
    hasClock: choice("clock", ["on", "off"]) === "on",
  };
}

export function formatTerms({
  rules,
  foulLine,
  handicap,
  target,
  isDoubles,
  hasClock,
}: Terms): OptionTexts {
  const texts = [
    rules,
    foulLine,
    handicap,
    target !== RULES[rules].target && String(target),
    isDoubles && "on",
    hasClock && "on",
  ];
  return texts.flatMap((text, i) => (text ? [[TERM_OPTIONS[i], text] as const] : []));
}
