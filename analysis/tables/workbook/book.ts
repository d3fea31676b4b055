// What a workbook's sheets share: their names, the strings, and the formats of numbers.

import { getFormatFromId } from "numfmt";
import { Archive, damaged, type Visitor } from "./archive.ts";
import { numberShower, type Epoch, type ShowNumber } from "./number-format.ts";

export interface Book {
  archive: Archive;
  /** Those that hold anything. */
  sheets: { name: string; path: string; isHidden: boolean }[];
  strings: string[];
  /** By a cell's style. */
  formats: ShowNumber[];
  /** Its writer asks for the formulas to be worked out on opening, and so may not have done it. */
  isUncalculated: boolean;
}

export const isTrue = (flag: string | undefined): boolean => flag === "1" || flag === "true";

/** A control character is written as _x000D_. */
export const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function stringsIn(archive: Archive, path: string): string[] {
  const strings: string[] = [];
  // A string is runs of text, each in a <t>. Those in <rPh> only say how to pronounce it.
  let [text, isText, isPhonetic] = ["", false, false];
  const visitor: Visitor = {
    open(name) {
      isText = name === "t" && !isPhonetic;
      isPhonetic ||= name === "rPh";
    },
    text: (run) => (text += isText ? run : ""),
    close(name) {
      isText = false;
      isPhonetic &&= name !== "rPh";
      if (name !== "si") return;
      strings.push(unescaped(text));
      text = "";
    },
  };
  archive.visit(path, visitor);
  return strings;
}

function formatsIn(archive: Archive, path: string, epoch: Epoch): ShowNumber[] {
  const elements = archive.elements(path);
  const styles = elements.findIndex(({ name }) => name === "cellXfs");
  // Those after the cells' styles belong to conditional formats.
  const codes = new Map(
    elements
      .slice(0, styles)
      .filter(({ name }) => name === "numFmt")
      .map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return elements
    .slice(styles)
    .filter(({ name }) => name === "xf")
    .map(({ attributes: { numFmtId = "0" } }) =>
      numberShower(codes.get(numFmtId) ?? getFormatFromId(Number(numFmtId)), epoch),
    );
}

export function openBook(bytes: Uint8Array, maxBytes: number): Book {
  const archive = new Archive(bytes, maxBytes);
  const main = archive.relations("").find(({ type }) => type === "officeDocument");
  if (!main) throw damaged();
  const [elements, parts] = [archive.elements(main.path), archive.relations(main.path)];
  const settings = (element: string) => elements.find(({ name }) => name === element)?.attributes;
  if (!settings("sheets")) throw damaged();
  const [strings, styles] = ["sharedStrings", "styles"].map(
    (wanted) => parts.find(({ type }) => type === wanted)?.path,
  );
  const epoch = isTrue(settings("workbookPr")?.date1904) ? 1904 : 1900;
  return {
    archive,
    sheets: elements.flatMap(({ name: element, attributes: { name = "", id, state } }) => {
      const part = parts.find((each) => each.id === id && each.type === "worksheet");
      return element === "sheet" && part && archive.hasCells(part.path)
        ? { name, path: part.path, isHidden: /hidden/i.test(state ?? "") }
        : [];
    }),
    strings: strings ? stringsIn(archive, strings) : [],
    formats: styles ? formatsIn(archive, styles, epoch) : [],
    isUncalculated: isTrue(settings("calcPr")?.fullCalcOnLoad),
  };
}
