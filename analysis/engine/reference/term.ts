/** The coefficients of one power of z in a step's Taylor series. */
export class Term {
  // Displacement since the start of the step, in the heading frame.
  ahead = 0;
  left = 0;
  // Velocity and its size, over the speed at the start of the step.
  vAhead = 0;
  vLeft = 0;
  speed = 0;
  // The unit vector along the velocity.
  cos = 0;
  sin = 0;
  // The drag that grids add, over the μg at the start of the step.
  gridAhead = 0;
  gridLeft = 0;
  // Displacement in the plank frame, its powers, and friction: for edges and grids.
  x = 0;
  x2 = 0;
  x3 = 0;
  y = 0;
  y2 = 0;
  y3 = 0;
  friction = 0;
}
