// Small .xlsx files, written as XML so that no reader's own library makes them.

import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const FIRST_OWN_FORMAT = 164;

const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** A cell is a number, text, null, or { value, format, formula, type }. */
function cellXml(cell, at, formats) {
  if (cell === null) return "";
  const { value, format, formula, type } = typeof cell === "object" ? cell : { value: cell };
  if (typeof value === "string" && !type)
    return `<c r="${at}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  if (format && !formats.includes(format)) formats.push(format);
  const style = format ? ` s="${formats.indexOf(format) + 1}"` : "";
  const inner = (formula ? `<f>${formula}</f>` : "") + `<v>${value ?? ""}</v>`;
  return `<c r="${at}"${style}${type ? ` t="${type}"` : ""}>${inner}</c>`;
}

function sheetXml({ rows, merges = [], hiddenRows = [], hiddenColumns = [], pad = "" }, formats) {
  const columns = hiddenColumns.map((at) => `<col min="${at}" max="${at}" width="9" hidden="1"/>`);
  const data = rows.map((row, i) => {
    const cells = row.map((cell, j) =>
      cellXml(cell, String.fromCharCode(65 + j) + (i + 1), formats),
    );
    return `<row r="${i + 1}"${hiddenRows.includes(i + 1) ? ' hidden="1"' : ""}>${cells.join("")}</row>`;
  });
  const merged = merges.map((range) => `<mergeCell ref="${range}"/>`);
  return `<worksheet ${MAIN}><cols>${columns.join("")}</cols><sheetData>${data.join("")}${pad}</sheetData><mergeCells>${merged.join("")}</mergeCells></worksheet>`;
}

/** A format is its code, or the number of one that is built in. */
function stylesXml(formats) {
  const idOf = (format, i) => (typeof format === "number" ? format : FIRST_OWN_FORMAT + i);
  const codes = formats.map((format, i) =>
    typeof format === "number"
      ? ""
      : `<numFmt numFmtId="${idOf(format, i)}" formatCode="${escaped(format)}"/>`,
  );
  const styles = [0, ...formats].map((format, i) => `<xf numFmtId="${idOf(format, i - 1)}"/>`);
  return `<styleSheet ${MAIN}><numFmts>${codes.join("")}</numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs></styleSheet>`;
}

const relationsXml = (pairs) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${pairs.map(([type, target], i) => `<Relationship Id="r${i}" Type="${RELATIONS}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

/** Each sheet is { rows, name, state, merges, hiddenRows, hiddenColumns, pad }. */
export function workbook(sheets, { is1904 = false } = {}) {
  const formats = [];
  const paths = sheets.map((_, i) => `worksheets/sheet${i + 1}.xml`);
  const list = sheets.map(
    ({ name, state = "visible" }, i) =>
      `<sheet name="${name ?? `Sheet${i + 1}`}" state="${state}" sheetId="${i + 1}" r:id="r${i}"/>`,
  );
  const parts = {
    "_rels/.rels": relationsXml([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><workbookPr date1904="${Number(is1904)}"/><sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationsXml([
      ...paths.map((path) => ["worksheet", path]),
      ["styles", "styles.xml"],
    ]),
    ...Object.fromEntries(sheets.map((sheet, i) => [`xl/${paths[i]}`, sheetXml(sheet, formats)])),
    "xl/styles.xml": stylesXml(formats),
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
