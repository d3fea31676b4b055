export { isFilmName } from "./film.ts";

export const TRACKING_METHOD =
  "The plank was followed by its edges, through a projective map with one term of radial distortion, and each weight was placed by a least-squares fit of its silhouette.";
