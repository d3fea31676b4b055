// Lists every notebook in notebooks/, by its own title and opening paragraph.

import type { JSX } from "preact";
import { showCount } from "../../../analysis/model/quantity.ts";

const SOURCES = import.meta.glob<string>("../../../notebooks/*.html", {
  query: "?raw",
  import: "default",
  eager: true,
});

const NOTEBOOKS = Object.entries(SOURCES).map(([path, source]) => ({
  file: path.slice(path.lastIndexOf("/") + 1),
  title: new DOMParser().parseFromString(source, "text/html").title,
  summary: /^\s*# .*\n\s*\n([^]*?)\n\s*(\n|<\/script>)/m.exec(source)?.[1],
}));

export function Page(): JSX.Element {
  return (
    <div class="prose">
      <div class="page-head">
        <h1>Notebooks</h1>
      </div>
      <p class="finding lead">
        {showCount(NOTEBOOKS.length, "short article")}, with live inputs. Every number in them is
        computed by the engine as you read.
      </p>
      {NOTEBOOKS.map(({ file, title, summary }) => (
        <section class="card" key={file}>
          <h2>
            <a href={`notebooks/${file}`}>{title}</a>
          </h2>
          <p>{summary}</p>
        </section>
      ))}
      <p>
        To start your own, run <code>npx shufflelab notebook ../my-notebook</code>.
      </p>
    </div>
  );
}
