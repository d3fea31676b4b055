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
  // The unit vector along the velocity.
  cos: Pair;
  sin: Pair;
  // The drag that grids add, over the μg at the start of the step.
  gridAhead: Pair;
  gridLeft: Pair;
  // Displacement in the plank frame, its powers, and friction: for edges and grids.
  x: Pair;
  x2: Pair;
  x3: Pair;
  y: Pair;
  y2: Pair;
  y3: Pair;
  friction: Pair;

  // Stepping from term to term is cheaper than indexing, in the innermost loop.
  @inline get next(): Term {
    return changetype<Term>(changetype<usize>(this) + offsetof<Term>());
  }
  @inline get previous(): Term {
    return changetype<Term>(changetype<usize>(this) - offsetof<Term>());
  }
}
