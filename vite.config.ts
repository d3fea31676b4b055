import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath, type Plugin } from "vite";
import { licenses } from "./scripts/licenses.js";
import { NOTEBOOK_PAGES, notebooks } from "./scripts/notebooks.js";

const inProject = (path: string): string =>
  normalizePath(fileURLToPath(new URL(path, import.meta.url)));

/** Serves web/index.html as the site's front page, beside notebooks/. */
function frontPage(): Plugin {
  const page = inProject("index.html");
  return {
    name: "front-page",
    enforce: "pre",
    resolveId: (id) => (id === page ? page : undefined),
    load: (id) => (id === page ? readFileSync(inProject("web/index.html"), "utf8") : undefined),
    configureServer(server) {
      server.middlewares.use((request, _, next) => {
        if (request.url === "/") request.url = "/web/index.html";
        next();
      });
    },
  };
}

const licensing = licenses();

export default defineConfig({
  base: "./",
  appType: "mpa",
  // The build puts the minified Plotly here.
  publicDir: "node_modules/.cache/shufflelab-public",
  plugins: [frontPage(), notebooks(), licensing.main],
  resolve: {
    alias: {
      "#platform": inProject("analysis/workers/platform-browser.ts"),
      "#plotly-url": inProject("web/chart/plotly-url.ts"),
      // MathJax would bundle its default font beside the one that labels use.
      "#default-font": "@mathjax/mathjax-tex-font/mjs",
      "shufflelab/browser": inProject("analysis/plot/browser/index.ts"),
      shufflelab: inProject("analysis/index.ts"),
    },
  },
  worker: { format: "es", plugins: () => [licensing.workers] },
  build: {
    // MathJax is one lazy chunk of about this size.
    chunkSizeWarningLimit: 1900,
    outDir: "dist/site",
    rolldownOptions: {
      // MathJax is an entry, with its exports' names kept, because the library imports it too.
      input: [
        inProject("index.html"),
        ...NOTEBOOK_PAGES,
        inProject("analysis/plot/panels/mathjax.ts"),
      ],
      preserveEntrySignatures: "exports-only",
      output: {
        entryFileNames: ({ name }) =>
          `assets/[name]${name === "mathjax" ? "-entry" : ""}-[hash].js`,
      },
      // jsPDF would load these to rasterise HTML or SVG, which it is never asked to do.
      external: ["canvg", "dompurify", "html2canvas"],
    },
  },
});
