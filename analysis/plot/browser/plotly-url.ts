// "#plotly-url" in the package. A bundler copies the file, and puts its own address here.

export const PLOTLY_URL = new URL("../../site/plotly.min.js", import.meta.url).href;
