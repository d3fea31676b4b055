// Every tolerance of the integrator, each with its reason.

/**
 * Degree of a step's polynomial: two steps and the tail cover most slides.
 * A lower degree takes more steps, and a higher one costs more than the steps that it saves.
 */
export const ORDER: i32 = 16;
/** The stop is a singularity near z = 1, so no step goes further than this. */
export const MAX_STEP: f64 = 0.7;
/** A step's last terms may be this many times the tolerance, because they overstate its error. */
export const TOLERANCE_FACTOR: f64 = 2;
/** A last term under this share of the one before it is small only by chance. */
export const MIN_TERM_RATIO: f64 = 0.1;
/** In μg. Floor on the deceleration that scales z, for a weight that is not slowing down. */
export const MIN_DECELERATION: f64 = 0.2;
/** m/s. Keeps an error in velocity costly when the weight is slow, because it spoils the time. */
export const TIMING_SPEED: f64 = 0.01;
/** Cap on the factor 1 / |1 − slopeRatio| by which a slope prolongs an error in velocity. */
export const MAX_MAGNIFICATION: f64 = 5;

/** m. The longest tail: short, so that even a flat slide is integrated. */
export const MAX_TAIL: f64 = 0.05;
/** m. A traced path is stepped almost to its end, because the tail is no polynomial. */
export const MAX_TRACED_TAIL: f64 = 1e-10;
/** m/s. Converts the tail's error in time to a length: half the promised 1e-6 s counts as 1e-9 m. */
export const TAIL_TIMING_SPEED: f64 = 2e-3;

/** Nodes of the collocation step, and its passes over them: enough for 1e-9 m on ordinary dishes. */
export const NODES: i32 = 10;
export const SWEEPS: i32 = 3;
/** The step is tried, and its error estimate is known to hold, below this 2q, slope over μ, and κ. */
export const MAX_STIFFNESS: f64 = 4;
export const MAX_CROSS_SLOPE_RATIO: f64 = 0.1;
export const MAX_MU_SLOPE_RATIO: f64 = 1.25;
/** A straight slide must end under this slope over μ, or the passes may settle on a false answer. */
export const MAX_STRAIGHT_SLOPE_RATIO: f64 = 0.3;
/** A node's influence on itself is greatest at about this share of the slide's time. */
export const LATE_SHARE: f64 = 0.75;
/** It is a slide's only step, so it may spend more than one step's share of the tolerance. */
export const COLLOCATION_TOLERANCE_FACTOR: f64 = 2.5;
// Each of these makes one part of that estimate exceed the error: `npm run validate` measures by how much.
/** The share of a pass's change that is left after it, for each unit of 2q. */
export const CONTRACTION: f64 = 0.002;
/** Gauss quadrature is exact to twice the degree, so it misses only this share of the last modes. */
export const MODE_SHARE: f64 = 3e-5;
/** A mu-slope's damping has a pole near the launch. It costs this for each κ⁶. */
export const POLE_SHARE: f64 = 2.4e-8;
/** The damping's share of a pass's change, for each κ. */
export const DAMPING_CONTRACTION: f64 = 0.03;
/** The error in length for each eighth power of the slope. */
export const TRUNCATION_SHARE: f64 = 0.05;
/** The error in time, late in the slide from the slope, and early from the dish and the damping. */
export const LATE_TIME_SHARE: f64 = 0.008;
export const EARLY_TIME_SHARE: f64 = 1e-5;
/** In flat distances for each unit of slope over μ: 1/2e, and a fifth more as the path turns. */
export const MAX_BOW: f64 = 0.22;

/** m/s. Below this a weight has no heading worth keeping. */
export const STALL_SPEED: f64 = 1e-9;
/** m. One step of a creeping weight: well inside the 1e-6 m promised on steep planks. */
export const CREEP_STEP: f64 = 1e-7;
/** A weight can creep only while slope and friction cancel to within this share. */
export const MAX_CREEP_IMBALANCE: f64 = 0.01;
/** The slope over μ that still holds a weight: 1, plus the rounding in a slope typed equal to μ. */
export const MAX_STATIC_SLOPE_RATIO: f64 = 1 + 1e-12;

/** m. Rounding must not push a weight that runs along an edge over it. */
export const EDGE_TOLERANCE: f64 = 1e-13;
/** Advances in one search for an edge. Running out only shortens the step. */
export const MAX_ADVANCES: i32 = 32;
/** Steps before a shot is called unsettled. Steep planks need hundreds, and creep many thousands. */
export const MAX_STEPS: f64 = 1_000_000;

export const GRAVITY: f64 = 9.80665;
