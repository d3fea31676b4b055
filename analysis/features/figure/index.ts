export { type FigureName, FIGURES } from "./catalogue.ts";
export type { NamedPanel } from "./figure-file.ts";
