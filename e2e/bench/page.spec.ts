// What the page costs to load, to animate and to use.

import type { Frame, Page } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Lab, expect, link, test } from "../support/lab";
import { APP, DIST, hostPage } from "../support/site";
import { median, report } from "./measure";

async function smoothness(page: Page | Frame): Promise<string> {
  const gaps = await page.evaluate(async () => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times[times.length - 1] - times[0] < 4000) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  });
  const onTime = gaps.filter((gap) => gap < 20).length / gaps.length;
  return `${(gaps.length / 4).toFixed(0)} frames a second, ${(100 * onTime).toFixed(0)}% on time`;
}

/** From a press until the frame after it has been drawn. */
async function response(lab: Lab, name: string): Promise<string> {
  const times = [];
  for (let press = 0; press < 7; press++) {
    const control =
      name === "Position in the run" ? lab.field(name) : lab.button(name.replace("#", String(press + 1)));
    times.push(
      await control.evaluate(
        async (element: HTMLInputElement, share) => {
          const start = performance.now();
          if (element.type === "range") element.value = String(share);
          element.dispatchEvent(
            element.type === "range"
              ? new Event("input", { bubbles: true })
              : new MouseEvent("click", { bubbles: true }),
          );
          await new Promise(requestAnimationFrame);
          await new Promise((done) => setTimeout(done));
          return performance.now() - start;
        },
        (press * 0.37 + 0.2) % 1,
      ),
    );
  }
  return `${median(times).toFixed(0)} ms, at worst ${Math.max(...times).toFixed(0)} ms`;
}

test("loading", async ({ page, lab, context }) => {
  const packed = (name: string) => gzipSync(readFileSync(join(DIST, name)), { level: 9 });
  const kilobytes = (pattern: RegExp) =>
    readdirSync(DIST)
      .filter((name) => pattern.test(name))
      .reduce((sum, name) => sum + packed(name).length / 1000, 0);
  report("First load, gzipped", `${kilobytes(/^(app-|index)/).toFixed(0)} kB`);
  report("The worker, on demand", `${kilobytes(/worker/).toFixed(0)} kB`);
  report("The one-file edition", `${kilobytes(/^mutexlab.html/).toFixed(0)} kB`);

  // The test server does not compress, so the link is made faster by as much as compression would save.
  const raw = readdirSync(DIST)
    .filter((name) => /^(app-|index)/.test(name))
    .reduce((sum, name) => sum + readFileSync(join(DIST, name)).length, 0);
  const throughput = (1.25e6 * raw) / (1000 * kilobytes(/^(app-|index)/));
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 20,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    new MutationObserver(() => document.querySelector(".press") && performance.mark("ready")).observe(
      document,
      { subtree: true, childList: true },
    );
  });
  await page.goto("");
  await expect(lab.button("Enter P1")).toBeVisible();
  const ready = await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime);
  report("Ready to click, 10 Mbit/s and a processor slowed 4×", `${(ready / 1000).toFixed(2)} s`);
});

test("animation", async ({ page, lab }) => {
  for (const nodes of [7, 31, 64]) {
    await page.goto(link(`algorithm = 'ricart-agrawala'; nodes = ${nodes}`));
    await lab.press("Everyone asks");
    report(`${nodes} Ricart-Agrawala nodes all asking`, await smoothness(page));
  }
  await page.setViewportSize({ width: 1920, height: 1080 });
  const frame = `<iframe src="${APP}${link("algorithm = 'token-ring'; nodes = 5", "embed=1&")}" width="620" height="400"></iframe>`;
  await page.goto(hostPage("ten", frame.repeat(10)));
  await expect(page.frameLocator("iframe").last().getByTestId("stage")).toBeVisible();
  report("Ten running embeds on one page", await smoothness(page.frames()[1]));
});

test("a long history", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'token-ring'; nodes = 7; steps = 'wait 100000'"));
  await lab.press("Play");
  report("Playing at 100,000 events", await smoothness(page));
  await lab.press("Pause");
  for (const name of ["Enter P#", "Back", "Position in the run"])
    report(`${name} at 100,000 events`, await response(lab, name));
});
