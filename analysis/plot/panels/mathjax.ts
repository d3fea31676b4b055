// The parts of MathJax that labels use. The build replaces this module with the site's bundle of it.

export { MathJaxTexFont } from "@mathjax/mathjax-tex-font/js/svg.js";
export { LiteElement } from "@mathjax/src/js/adaptors/lite/Element.js";
export { liteAdaptor } from "@mathjax/src/js/adaptors/liteAdaptor.js";
export { HTMLDocument } from "@mathjax/src/js/handlers/html/HTMLDocument.js";
export { TeX } from "@mathjax/src/js/input/tex.js";
import "@mathjax/src/js/input/tex/ams/AmsConfiguration.js";
import "@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js";
export { SVG } from "@mathjax/src/js/output/svg.js";
