// One server for the built site, and one browser, serve the whole run. The browser starts when a
// test first asks the server for its address, so a run with no page test pays nothing for it.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { findBrowser, LEAN_BROWSER } from "../../../analysis/cli/browser.ts";

const SUB_PATH = "/physics/lab";

async function launch() {
  const { chromium } = await import("playwright");
  // It can reach no host but this one. Without a pretend GPU, pages are drawn several times faster.
  const args = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu-compositing",
    // So that a context's pages share what its renderer has compiled: see ../browser.js.
    "--process-per-site",
    LEAN_BROWSER,
  ];
  return chromium.launchServer({ executablePath: await findBrowser(), args, host: "127.0.0.1" });
}

export default async function setup(project) {
  const files = sirv(join(project.config.root, "dist/site"), {
    dev: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "max-age=3600"),
  });
  let launching;
  const server = createServer((request, response) => {
    if (request.url === "/browser") {
      // Kept alive, it could time out unseen while a test blocks, and fail the next request.
      response.setHeader("Connection", "close");
      return (launching ??= launch()).then(
        (browser) => response.end(browser.wsEndpoint()),
        (error) => response.writeHead(500).end(error.message),
      );
    }
    if (request.url === "/blank")
      return response.setHeader("Content-Type", "text/html").end('<link rel="icon" href="data:,">');
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  project.provide("siteUrl", `http://127.0.0.1:${server.address().port}${SUB_PATH}/`);
  return async () => {
    await (await launching?.catch(() => undefined))?.close();
    server.close().closeAllConnections();
  };
}
