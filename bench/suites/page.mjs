// Times are medians of 60 frames at 1366×768. Each covers the event, the update of every panel, layout,
// and painting the canvas down to its pixels, in software.
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../../scripts/browser.mjs";
import { median, ms, report } from "../measure.mjs";

const browser = await launchBrowser();

/** Runs in the page. It takes over requestAnimationFrame, so that a frame's work can be timed without the wait. */
async function frameTimes(kind) {
  const waiting = [];
  const nextFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const canvas = document.querySelector("canvas");
  const slider = document.querySelector("[type=range]");
  const times = [];
  for (let frame = 0; frame < 70; frame++) {
    await new Promise(nextFrame);
    const start = performance.now();
    if (kind === "seek") {
      slider.value = String(Math.floor(((frame * 0.618) % 1) * Number(slider.max)));
      slider.dispatchEvent(new Event("input"));
    } else dispatchEvent(new KeyboardEvent("keydown", { key: "dsaw"[frame % 4] }));
    for (let turn = 0; turn < 4; turn++) await Promise.resolve();
    if (frame >= 10 && waiting.length === 0) throw new Error(`${kind} redrew nothing`);
    for (const callback of waiting.splice(0)) callback(start);
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  window.requestAnimationFrame = nextFrame;
  for (const callback of waiting) nextFrame(callback);
  return times.slice(10);
}

for (const k of [3, 10, 100, 1024]) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  await page.goto(
    `${pathToFileURL("dist/tromino.html").href}#v=1&k=${k}&hole=${2n ** BigInt(k) / 3n},${2n ** BigInt(k) / 5n}`,
  );
  await page.waitForTimeout(300);
  // A fitted board does not pan.
  await page.keyboard.press("+");
  const far = median(await page.evaluate(frameTimes, "pan"));
  await page.keyboard.press("h");
  const near = median(await page.evaluate(frameTimes, "pan"));
  await page.keyboard.press("0");
  const seek = median(await page.evaluate(frameTimes, "seek"));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const figures = `frame ${ms(far)} far, ${ms(near)} near; seek ${ms(seek)}; heap ${(usedSize / 2 ** 20).toFixed(1)} MB`;
  report(`the lesson at k = ${k}`, figures, "", "≤ 16 ms", Math.max(far, near, seek) <= 16);
  await page.close();
}
await browser.close();
