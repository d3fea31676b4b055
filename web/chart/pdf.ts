// A figure's SVG as a vector PDF, with its fonts inside. This loads only when a PDF is asked for.

import regular from "@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?url";
import bold from "@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf?url";
import { jsPDF } from "jspdf";
import { svg2pdf } from "svg2pdf.js";
import type { Figure } from "../../analysis/plot/export/print.ts";
import { quoted } from "../../analysis/model/input-error.ts";

/** It has the metrics of Arial, in which figures are laid out. */
const FAMILY = "Arimo";
const FACES = { normal: regular, bold };
type Weight = keyof typeof FACES;

async function embed(pdf: jsPDF, weight: Weight): Promise<void> {
  const response = await fetch(FACES[weight]);
  if (!response.ok) throw new Error("The PDF's font could not be fetched. Try again.");
  const bytes = new Uint8Array(await response.arrayBuffer());
  pdf.addFileToVFS(weight, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  pdf.addFont(weight, FAMILY, weight);
  // The page lays the text out in it.
  if (![...document.fonts].some((face) => face.family === FAMILY && face.weight === weight))
    document.fonts.add(await new FontFace(FAMILY, bytes, { weight }).load());
}

/** jsPDF would leave out a character that the font lacks, and say nothing. */
function checkGlyphs(pdf: jsPDF, text: string, weight: Weight): void {
  const font = pdf.setFont(FAMILY, weight).getFont().metadata as {
    characterToGlyph(code: number): number;
  };
  const missing = Array.from(text).find(
    (character) => font.characterToGlyph(character.codePointAt(0) ?? 0) === 0,
  );
  if (missing)
    throw new Error(
      `The PDF's font has no ${quoted(missing)}. Save SVG or PNG, or make the PDF with the command, which uses this computer's fonts. In a plot's labels, a symbol can be TeX between $ signs.`,
    );
}

/**
 * svg2pdf loses Plotly's superscripts and subscripts, which are sized and shifted in relative units.
 * So the browser lays each text out, and every run of it becomes a text of its own, in a fixed place.
 */
function runsOf(text: SVGTextElement): SVGTextElement[] {
  Object.assign(text.style, { fontFamily: FAMILY, fontKerning: "none", whiteSpace: "pre" });
  const nodes = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  const runs: SVGTextElement[] = [];
  for (let index = 0; nodes.nextNode(); index += (nodes.currentNode as Text).length) {
    const { data, parentElement } = nodes.currentNode as Text;
    const shown = data.replaceAll("\u200b", "");
    if (shown === "") continue;
    const { x, y } = text.getStartPositionOfChar(index);
    const { fontSize, fontWeight, fill } = getComputedStyle(parentElement ?? text);
    const run = text.cloneNode() as SVGTextElement;
    for (const [name, value] of Object.entries({ x, y, dx: 0, dy: 0 }))
      run.setAttribute(name, String(value));
    const weight: Weight = Number(fontWeight) >= 600 ? "bold" : "normal";
    Object.assign(run.style, { fontSize, fill, fontWeight: weight, textAnchor: "start" });
    run.textContent = shown;
    runs.push(run);
  }
  return runs;
}

export async function pdfOf(svgText: string, figure: Figure): Promise<ArrayBuffer> {
  const { widthMm: width, heightMm: height, title, alt } = figure;
  const pdf = new jsPDF({
    unit: "mm",
    format: [width, height],
    orientation: width > height ? "landscape" : "portrait",
    putOnlyUsedFonts: true,
    compress: true,
  });
  pdf.setProperties({ title, subject: alt, creator: "shufflelab" });
  await Promise.all([embed(pdf, "normal"), embed(pdf, "bold")]);
  const svg = new DOMParser().parseFromString(svgText, "image/svg+xml").documentElement;
  const holder = document.body.appendChild(document.createElement("div"));
  holder.style.cssText = "all: initial; position: fixed; opacity: 0";
  holder.append(svg);
  try {
    const texts = Array.from(svg.querySelectorAll("text"), (text) => [text, runsOf(text)] as const);
    for (const [text, runs] of texts) text.replaceWith(...runs);
  } finally {
    holder.remove();
  }
  for (const run of svg.querySelectorAll("text"))
    checkGlyphs(pdf, run.textContent, run.style.fontWeight as Weight);
  // svg2pdf takes the font in hand for the regular one.
  pdf.setFont(FAMILY, "normal");
  await svg2pdf(svg, pdf, { width, height });
  return pdf.output("arraybuffer");
}
