// "shufflelab/browser": the part of the public API that needs a page. It too is kept for good.

export { download } from "./download.ts";
export { type Picture, type Plot, plotIn } from "./plot.ts";
export { svgOf } from "./svg.ts";
