// A system's programs, which are compiled when its formulas are known, and imported.

import { Slots } from "./slots";

/** Each works on the pairs from `first` up to `end`. It puts the rates and the pace `shift` bytes past their slots. */
export declare function rates(first: Slots, end: Slots, shift: usize): void;
export declare function paced(first: Slots, end: Slots, shift: usize): void;
export declare function watch(first: Slots, end: Slots, shift: usize): void;
export declare function start(first: Slots, end: Slots, shift: usize): void;
export declare function react(first: Slots, end: Slots, shift: usize): void;
