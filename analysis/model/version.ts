/** As in package.json and CITATION.cff. */
export const VERSION = "0.2.0";

/** Where the project is published: package.json's `homepage` and CITATION.cff's `url`. It has none yet. */
export const ADDRESS: string | undefined = undefined;
