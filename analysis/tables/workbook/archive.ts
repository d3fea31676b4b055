// The parts of an .xlsx file (ECMA-376), read as streams of XML elements. Libraries that build a
// whole workbook take 10 s and 1.1 GB for 200,000 rows.

import { strFromU8, unzipSync } from "fflate";
import { Parser } from "saxen";
import { InputError } from "../../model/input-error.ts";

export type Attributes = Partial<Record<string, string>>;

/** Names come without their namespace. Attributes are parsed only when asked for. */
export interface Visitor {
  open?: (name: string, attributes: () => Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

const CHUNK_BYTES = 1 << 20;
/** A part that is larger than this has more in it than an empty sheet's settings. */
const MAX_EMPTY_BYTES = 20_000;

export function damaged(): InputError {
  return new InputError(
    "this is a damaged workbook, or some other zip archive, such as an .ods file or a tracker's project. Export its table as CSV or .xlsx",
  );
}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export class Archive {
  readonly #bytes: Uint8Array;
  /** Unpacked, by path, from the archive's index. No part is unpacked beyond it. */
  readonly #sizes = new Map<string, number>();

  constructor(bytes: Uint8Array, maxBytes: number) {
    this.#bytes = bytes;
    let size = 0;
    this.#unzip((name, originalSize) => {
      this.#sizes.set(name, originalSize);
      if (/\.(xml|rels)$/.test(name)) size += originalSize;
      return false;
    });
    if (size > maxBytes) throw overLimit(maxBytes);
  }

  #unzip(wants: (path: string, size: number) => boolean): Partial<Record<string, Uint8Array>> {
    try {
      return unzipSync(this.#bytes, { filter: (file) => wants(file.name, file.originalSize) });
    } catch {
      throw damaged();
    }
  }

  #part(path: string): Uint8Array {
    const part = /\.(xml|rels)$/.test(path) && this.#unzip((name) => name === path)[path];
    if (!part) throw damaged();
    return part;
  }

  hasCells(path: string): boolean {
    return (
      (this.#sizes.get(path) ?? 0) > MAX_EMPTY_BYTES ||
      /[<:](v|is|f)>/.test(strFromU8(this.#part(path)))
    );
  }

  visit(path: string, { open, text, close }: Visitor): void {
    const parser = new Parser();
    let [attributesOf, decode] = [(): Record<string, string> => ({}), (raw: string) => raw];
    const attributes = (): Attributes => {
      const all = attributesOf();
      for (const name in all) all[localName(name)] = decode(all[name]);
      return all;
    };
    parser.on("openTag", (name, getter, decoder) => {
      [attributesOf, decode] = [getter, decoder];
      open?.(localName(name), attributes);
    });
    parser.on("text", (raw) => text?.(decode(raw)));
    parser.on("closeTag", (name) => close?.(localName(name)));
    parser.on("error", () => {
      throw damaged();
    });
    const [part, decoder] = [this.#part(path), new TextDecoder()];
    for (let at = 0; at < part.length; at += CHUNK_BYTES)
      parser.write(decoder.decode(part.subarray(at, at + CHUNK_BYTES), { stream: true }));
    parser.end();
  }

  /** Every element of a small part, in order. */
  elements(path: string): { name: string; attributes: Attributes }[] {
    const all: ReturnType<Archive["elements"]> = [];
    this.visit(path, { open: (name, attributes) => all.push({ name, attributes: attributes() }) });
    return all;
  }

  /** The parts that a part refers to. The archive's own are those of "". */
  relations(path: string): { id?: string; type?: string; path: string }[] {
    return this.elements(path.replace(/[^/]*$/, "_rels/$&.rels")).map(({ attributes }) => ({
      id: attributes.Id,
      type: attributes.Type?.replace(/.*\//, ""),
      path: new URL(attributes.Target ?? "", `file:///${path}`).pathname.slice(1),
    }));
  }
}

export function overLimit(maxBytes: number): InputError {
  return new InputError(
    `the workbook unpacks to over the limit of ${String(maxBytes / 1e6)} MB. Save the one sheet as CSV`,
  );
}
