/** As in package.json and CITATION.cff. */
export const VERSION = "0.1.0";
