// Loads Plotly when a chart first needs it.

import type * as PlotlyModule from "plotly.js-dist";
import { PLOTLY_URL } from "#plotly-url";

type Plotly = Omit<typeof PlotlyModule, "default">;

let loading: Promise<Plotly> | undefined;

export function loadPlotly(): Promise<Plotly> {
  return (loading ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    // Plotly has Greek names, and neither the page nor its server need have said how to read them.
    script.setAttribute("charset", "utf-8");
    script.src = PLOTLY_URL;
    script.onload = () => resolve((window as unknown as { Plotly: Plotly }).Plotly);
    script.onerror = () => {
      loading = undefined;
      script.remove();
      reject(new Error("The charting library did not load. Check the connection, and try again."));
    };
    document.head.append(script);
  }));
}
