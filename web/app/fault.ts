// Why a page's settings cannot be used.

import { InputError, messageOf } from "../../analysis/model/input-error.ts";
import { units } from "./preferences.ts";

export interface Fault {
  option: string | undefined;
  message: string;
  /** The message without the option's name, for showing beside its control. */
  problem: string;
  /** What is on screen in their place, if anything is. */
  instead?: { isLastGood: true } | { isLastGood: false; leftOut: string[] };
}

export function faultOf(error: unknown): Fault {
  const message = messageOf(error, units.value);
  return error instanceof InputError
    ? { option: error.option, message, problem: error.problemIn[units.value] }
    : { option: undefined, message, problem: message };
}

/** What some work gives, or else why it cannot be done. */
export function attempt<T>(
  work: () => T,
): { value: T; fault?: undefined } | { value?: undefined; fault: Fault } {
  try {
    return { value: work() };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}
