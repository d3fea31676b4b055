// Every tolerance of contacts, each with its reason.

/** m. Discs this close are touching, and a hit on one passes straight through the others. */
export const TOUCHING = 1e-9;
/** m. Touching discs may sink this far into each other before they count as pressing. */
export const MAX_OVERLAP = 4e-10;
/** m. How far past contact a search aims, so that it arrives in a finite number of advances. */
export const OVERSHOOT = 1e-13;
/** m. Paths after a hit are this exact, so that discs moving as one do not seem to press. */
export const RESTART_TOLERANCE = 1e-11;

/** m/s. A slower approach is one disc leaning on another, not a hit. A 1 mm/s tap is a hit. */
export const PRESSING_SPEED = 2e-4;
/** m/s. Leaning discs part at least this fast, which makes a push a finite number of nudges. */
export const PARTING_SPEED = 2e-5;
/** m/s. Discs that lean on each other and are all slower than this have jammed, and rest. */
export const JAMMED_SPEED = 5e-5;
/** m/s. An approach this slow is rounding. */
export const NEGLIGIBLE_SPEED = 1e-13;
/** s. Carries a search past the end of a step, whatever the rounding. */
export const NEGLIGIBLE_TIME = 1e-12;

/** Rebounds within one touching cluster, before what is left is settled without any. */
export const MAX_REBOUNDS = 400;
/** Jacobi sweeps: enough for the longest chain to agree on its impulses. */
export const MAX_SWEEPS = 50_000;
/** Contacts before a shot is called unsettled. Only a long, hard push needs thousands. */
export const MAX_CONTACTS = 100_000;
