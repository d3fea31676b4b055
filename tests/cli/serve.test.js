import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { basename } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MAIN, refusal } from "../support/command.js";
import { inProject, scratch } from "../support/files.js";

const PAGE = readFileSync(inProject("dist/site/index.html"), "utf8");
const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

async function served(main, ...options) {
  const child = spawn(process.execPath, [main, "serve", "--port", "0", ...options]);
  onTestFinished(() => child.kill());
  return String(await once(child.stdout, "data")).match(/http:\S+/g);
}

const textAt = async (address, headers) => (await fetch(address, { headers })).text();

test("serve gives the site at each address that it prints, and nothing above it", async () => {
  const addresses = await served(MAIN);
  const { port } = new URL(addresses[0]);
  expect(addresses).toEqual([`http://localhost:${port}/`, `http://127.0.0.1:${port}/`]);
  for (const address of [...addresses, ...(hasIpv6 ? [`http://[::1]:${port}/`] : [])])
    expect(await textAt(address)).toBe(PAGE);
  expect((await fetch(`${addresses[1]}..%2findex.js`)).status).toBe(404);
  expect(await refusal(`serve --port ${port}`)).toMatch(/--port: port \d+ is in use/);
});

test("on another port than its usual one, serve says where the saved work is", async () => {
  // If the port is taken already, that serves as well.
  const other = createServer().on("error", () => undefined);
  await new Promise((resolve) => other.once("error", resolve).listen(5173, "127.0.0.1", resolve));
  const child = spawn(process.execPath, [MAIN, "serve"]);
  onTestFinished(() => void (child.kill(), other.close()));
  expect(String(await once(child.stderr, "data"))).toMatch(/Port 5173 is in use.*saved there/);
});

test("an address that was asked for is printed as it is", async () => {
  expect(await served(MAIN, "--host", "127.0.0.1")).toEqual([
    expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/$/),
  ]);
});

test.skipIf(!hasIpv6)("a port is in use if localhost could lead to another server", async () => {
  const other = createServer();
  await once(other.listen(0, "::1"), "listening");
  onTestFinished(() => void other.close());
  expect(await refusal(`serve --port ${other.address().port}`)).toMatch(/port \d+ is in use/);
});

test("any range gets the whole file", async () => {
  const [address] = await served(MAIN);
  for (const range of ["bytes=5-2", "bytes=-5", "bytes=0-0", "bytes=1-2,4-5", "lines=x"])
    expect(await textAt(address, { range }), range).toBe(PAGE);
});

test("a missing site is named, and one that goes missing does not end the server", async () => {
  const at = scratch();
  cpSync(inProject("dist"), at("dist"), {
    recursive: true,
    filter: (path) => basename(path) !== "site",
  });
  cpSync(inProject("package.json"), at("package.json"));
  symlinkSync(inProject("node_modules"), at("node_modules"), "junction");
  const main = at("dist/cli/main.js");
  mkdirSync(at("dist/site"));
  expect(spawnSync(process.execPath, [main, "serve"], { encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^shufflelab: .*index\.html is missing\. Run npm run build.*\n$/),
  });

  writeFileSync(at("dist/site/index.html"), "first");
  const [address] = await served(main);
  rmSync(at("dist/site/index.html"));
  expect((await fetch(address)).status).toBe(404);
  writeFileSync(at("dist/site/index.html"), "the next build");
  expect(await textAt(address)).toBe("the next build");
});
