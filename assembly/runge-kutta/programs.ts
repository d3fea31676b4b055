// A system's programs, which are compiled when its formulas are known, and imported.

/** These two work on the pairs of lanes from `first` up to `end`. */
export declare function rates(first: usize, end: usize): void;
export declare function watch(first: usize, end: usize): void;
/** These work on one lane. They take a second argument only so that all four have one type. */
export declare function start(lane: usize, unused: usize): void;
export declare function react(lane: usize, unused: usize): void;
