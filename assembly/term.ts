import { Pair } from "./lanes";

/** The coefficients of one power of z in a step's Taylor series. */
@unmanaged
export class Term {
  // Displacement since the start of the step, in the heading frame.
  ahead: Pair;
  left: Pair;
  // Velocity and its size, over the speed at the start of the step.
  vAhead: Pair;
  vLeft: Pair;
  speed: Pair;
  // The heading: the unit vector along the velocity.
  cos: Pair;
  sin: Pair;
  // In units of μg at the start of the step.
  decelerationAhead: Pair;
  decelerationLeft: Pair;
  // Displacement in the plank frame.
  x: Pair;
  y: Pair;

  // Stepping from term to term is cheaper than indexing, in the innermost loop.
  @inline get next(): Term {
    return changetype<Term>(changetype<usize>(this) + offsetof<Term>());
  }
  @inline get previous(): Term {
    return changetype<Term>(changetype<usize>(this) - offsetof<Term>());
  }
}

/** The slide at one node of the collocation step. Speeds are over the flat slide's at that clock. */
@unmanaged
export class Stage {
  // The change in atanh(sin heading) since the launch, and how much the last pass changed that.
  bend: Pair;
  change: Pair;
  // What the speed, and the velocity along y, have gained by the bend.
  speedGain: Pair;
  lateralGain: Pair;
  // What `muSlope` has left of the speed, squared: here, and on a flat plank.
  damping: Pair;
  flatDamping: Pair;
  // The speed times the velocity along y.
  lateralRate: Pair;
}
