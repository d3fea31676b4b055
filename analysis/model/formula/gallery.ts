// Planks and laws of friction to start from. Their sizes are plausible, and are not measurements.

export interface GalleryPlank {
  readonly title: string;
  readonly description: string;
  /** Spread it into a shot. */
  readonly shot: { readonly surface: string } | { readonly friction: string };
}

const DISH = "crown*(y/half_width)^2";

export const GALLERY = {
  quartic: {
    title: "Quartic",
    description: "Flatter than the plain dish in the middle, and steeper at the edges.",
    shot: { surface: "crown*(y/half_width)^4" },
  },
  "flat-bottomed": {
    title: "Flat-bottomed",
    description: "Level over the middle half of its width, then rising to the edges.",
    shot: { surface: "crown*max(0, 2*abs(y)/half_width - 1)^2" },
  },
  twisted: {
    title: "Twisted",
    description:
      "The tilt turns from 1 in 2,000 down to the left at the shooter's end, to as much up at the far end.",
    shot: { surface: `${DISH} + 0.0005*y*(2*x/length - 1)` },
  },
  sagging: {
    title: "Sagging between legs",
    description: "Held at both ends and in the middle, with each span 10 thou low.",
    shot: { surface: `${DISH} - 10thou*sin(2*pi*x/length)^2` },
  },
  "worn-lane": {
    title: "A worn lane",
    description: "A hollow 2 thou deep runs the whole length, 3 inches left of the centre line.",
    shot: { surface: `${DISH} - 2thou*exp(-((y - 3in)/2in)^2)` },
  },
  "thinning-wax": {
    title: "Wax thinning toward the end",
    description: "Friction rises over the last few feet, to 30% more at the scoring edge.",
    shot: { friction: "mu*(1 + 0.3*exp((x - length)/3ft))" },
  },
  logarithmic: {
    title: "Friction rising with speed",
    description:
      "A logarithmic law: 14% more friction at 1 m/s than at rest, and 28% more at 3 m/s.",
    shot: { friction: "mu*(1 + 0.2*log(1 + speed/(1m/s)))" },
  },
  stribeck: {
    title: "Static friction (Stribeck)",
    description: "Friction is half as much again at rest, and the excess fades above 0.1 m/s.",
    shot: { friction: "mu*(1 + 0.5*exp(-speed/(0.1m/s)))" },
  },
  curling: {
    title: "Friction as in curling",
    description:
      "Friction climbs steeply as the weight slows, to a third more at rest, as it does on ice.",
    shot: { friction: "mu*(1 + 0.02m/s/(speed + 0.06m/s))" },
  },
} as const satisfies Record<string, GalleryPlank>;
