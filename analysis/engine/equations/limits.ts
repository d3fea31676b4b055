// Every tolerance of the general equations, each with its reason.

/** Share of the tolerance that one step may spend. `npm run validate` measures what is left over. */
export const STEP_SHARE = 0.7;
/** That share is divided by this many times the steps that the pace would call for, up to a limit. */
export const CROWDING = 0.8;
export const MAX_CROWDING = 200;
/** m. What rounding alone does to a step, and to a whole slide. */
export const MIN_STEP_ERROR = 1e-16;
export const MIN_ACCURACY = 1e-12;
/** m/s. Converts an error in time to a length: 1e-6 s counts as 1e-7 m. */
export const TIMING_SPEED = 0.1;
/** Velocity is weighed as if μ were no more than this, since slicker wax may lie ahead. */
export const SLICK_MU = 0.07;
/** m. Sideways motion slighter than this is held to its own size, since a ridge may magnify it... */
export const FULL_DRIFT = 0.05;
/** ...down to this share of that. */
export const MIN_DRIFT_SHARE = 1e-7;

/** The last instant of a slide is finished by hand once it is twice this share of the tolerance long... */
export const TAIL_SHARE = 0.3;
/** ...and the uncertainty in its duration, at this many m/s, is no longer. */
export const TAIL_TIMING_SPEED = 0.3;
/** The share of that duration that is uncertain if the weight spins, and more on a small base, where spin outlasts the slide. */
export const SPIN_UNSTEADINESS = 0.015;
export const SMALL_BASE_UNSTEADINESS = 0.1;
/** m. The closed form is tried this near the stop, or nearer, by the square of a tighter tolerance. */
export const TAIL_REACH = 0.002;
export const TAIL_REACH_GROWTH = 2e11;
/** It needs the push to be under this share of friction, and features to pass no faster than this in its time. */
export const TAIL_PUSH_SHARE = 0.5;
export const TAIL_PACE = 0.1;
/** No estimate of a step's error holds if it goes nearer to the stop than this... */
export const MAX_SHARE_OF_TIME_LEFT = 0.8;
/** ...or lasts more than this many times as long as the heading takes to settle. */
export const MAX_STIFFNESS = 6;
/** m. A weight that sets off and stops again within this is trapped, and rests. */
export const MIN_PROGRESS = 1e-9;

/** m. How far past a jump, a kink or an edge a step ends: well above the rounding of a place. */
export const BAND = 1e-13;
/** After this many crossings the band widens, as their cube, so that a weight held on a kink still ends. */
export const FREE_CROSSINGS = 300;
/** m. Within this of its zero, a switch of any shape is close enough to a parabola. */
export const SWITCH_RESOLUTION = 0.003;
/** A formula and its mirror image that differ by no more than this differ by rounding alone. */
export const ROUNDING = 7e-15;
/** A formula is lopsided if it differs from its mirror image by this much, at these shares of the length and width. */
export const PROBE = { difference: 1e-10, along: 0.382, across: 0.1459 };
/** A root is infinitely steep at 0, and a step that met that would fling the weight. It is this steep within a band or so. */
export const MAX_SLOPE = 1e4;
/** Above these, μ and a height in metres count as infinite. */
export const MAX_MU = 1e6;
export const MAX_HEIGHT = 100;
