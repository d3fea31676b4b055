// The part of saxen that is used. It ships no types.

declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      listener: (
        name: string,
        attributes: () => Record<string, string>,
        decodeEntities: (raw: string) => string,
      ) => void,
    ): this;
    on(event: "closeTag" | "text" | "error", listener: (nameOrText: string) => void): this;
    write(xml: string): this;
    end(): unknown;
  }
}
