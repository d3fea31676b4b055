/** The coefficients of one power of z in a step's Taylor series. */
export class Term {
  // Displacement since the start of the step, in the heading frame.
  ahead = 0;
  left = 0;
  // Velocity and its size, over the speed at the start of the step.
  vAhead = 0;
  vLeft = 0;
  speed = 0;
  // The heading: the unit vector along the velocity.
  cos = 0;
  sin = 0;
  // In units of μg at the start of the step.
  decelerationAhead = 0;
  decelerationLeft = 0;
  // Displacement in the plank frame.
  x = 0;
  y = 0;
}

/** The slide at one node of the collocation step. Speeds are over the flat slide's at that clock. */
export class Stage {
  // The change in atanh(sin heading) since the launch, and how much the last pass changed that.
  bend = 0;
  change = 0;
  // What the speed, and the velocity along y, have gained by the bend.
  speedGain = 0;
  lateralGain = 0;
  // What `muSlope` has left of the speed, squared: here, and on a flat plank.
  damping = 0;
  flatDamping = 0;
  // The speed times the velocity along y.
  lateralRate = 0;
}
