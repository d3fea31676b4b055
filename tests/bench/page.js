// How quickly the Sweep page answers, in a real browser.

import { chromium } from "playwright";
import { findBrowser } from "../../dist/cli/browser.js";
import { serveSite } from "../../dist/cli/site-server.js";
import { print, rounded } from "./measure.js";

/** In the page: ms from each slider move to the new numbers, and to the redrawn map. */
async function timeSliderMoves() {
  const changeIn = (selector, what) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() =>
        resolve(performance.now(), observer.disconnect()),
      );
      observer.observe(document.querySelector(selector), what);
    });
  const slider = document.querySelector('[aria-label="Offset slider"]');
  const moves = [];
  for (let move = 0; move < 35; move++) {
    const changes = [
      changeIn(".finding", { characterData: true, subtree: true }),
      changeIn(".plot", { attributeFilter: ["data-draws"] }),
    ];
    const startedAt = performance.now();
    slider.value = String(1 + move / 10);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    moves.push((await Promise.all(changes)).map((time) => time - startedAt));
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return moves.slice(10);
}

/** In the page: the waits between frames while the slider moves in every one, longest first. */
async function dragFrames() {
  const slider = document.querySelector('[aria-label="Offset slider"]');
  const waits = [];
  for (let move = 0, last = performance.now(); move < 150; move++, last = performance.now()) {
    slider.value = String(1 + (move % 70) / 10);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise(requestAnimationFrame);
    waits.push(performance.now() - last);
  }
  return waits.sort((a, b) => b - a);
}

/** In the page: the longest wait between frames, until a million shots are done and their contours drawn. */
async function longestFrame() {
  location.hash = "#/sweep?view=map&mu=0.03:0.12:1000&crown=0:0.016:1000&offset=5";
  const status = () => document.querySelector(".status").textContent;
  const isDone = () =>
    status().startsWith("1,000,000 shots in") &&
    !document.querySelector(".plot .heatmaplayer image");
  let longest = 0;
  for (let last = performance.now(); !isDone(); last = performance.now()) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
  }
  return [longest, status()];
}

export async function benchPage() {
  const [address] = await serveSite("127.0.0.1", [0]);
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  const page = await browser.newPage();
  await page.goto(`${address}#/sweep?view=map&mu=0.03:0.12:100&crown=0:0.016:100&offset=5`);
  await page.waitForSelector(".plot[data-draws]");
  const moves = await page.evaluate(timeSliderMoves);
  const draws = async () => Number(await page.getAttribute(".plot", "data-draws"));
  const before = await draws();
  const waits = await page.evaluate(dragFrames);
  const redrawn = (await draws()) - before;
  const median = (column) =>
    `${rounded(moves.map((move) => move[column]).sort((a, b) => a - b)[moves.length >> 1], 2)} ms`;
  // The small map's contours follow its last draft, and are no part of the large one.
  await page.waitForSelector(".plot[aria-busy], .plot .heatmaplayer image", { state: "detached" });
  const [frame, status] = await page.evaluate(longestFrame);
  print("The Sweep page, in Chromium", [
    ["Slider to a recomputed 100 × 100 map (median)", median(0)],
    ["Slider to the redrawn map (median)", median(1)],
    [
      "Dragging it: the longest frame, and the median",
      `${rounded(waits[0], 2)} ms, ${rounded(waits[75], 2)} ms`,
    ],
    ["Maps shown in those frames", `${redrawn} of ${waits.length}`],
    ["A million-shot map", status],
    ["Its longest frame, drawing included", `${rounded(frame, 2)} ms`],
  ]);
  await browser.close();
}
