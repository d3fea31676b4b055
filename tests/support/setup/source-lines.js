// Vitest traces only the files that it loaded. This gives the source's lines for those of native.js.

import { findSourceMap } from "node:module";

const format = Error.prepareStackTrace;

Error.prepareStackTrace = (error, frames) =>
  format(error, frames).replace(/(file:\S+\.ts):(\d+):(\d+)/g, (place, url, line, column) => {
    const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
    return origin?.lineNumber ? `${url}:${origin.lineNumber}:${origin.columnNumber}` : place;
  });
