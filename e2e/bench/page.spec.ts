// What the page costs to load, to animate and to use.

import type { Frame, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Lab, bytesDownloaded, expect, framesRequested, link, test } from "../support/lab";
import { RICART_AGRAWALA, exactLink, scenarioOf } from "../support/python";
import { APP, ROOT, gzippedApp, hostPage } from "../support/site";
import { median, report } from "./measure";

async function smoothness(page: Page | Frame): Promise<string> {
  const gaps = await page.evaluate(async () => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times[times.length - 1] - times[0] < 4000) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  });
  const onTime = gaps.filter((gap) => gap < 20).length / gaps.length;
  return `${(100 * onTime).toFixed(0)}% of frames on time`;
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

const CHALLENGE = readFileSync(join(ROOT, "static/challenges/deadlock-in-six.toml"), "utf8");

for (const [name, address, sign] of [
  ["The playground", "", ".press"],
  ["An embed", link("algorithm = 'maekawa'; nodes = 7", "embed=1&"), ".press"],
  ["A challenge", link(CHALLENGE), ".challenge"],
  ["A lesson", "#view=lessons&lesson=deadlock", ".figure-place svg"],
  ["A program's first run", exactLink(scenarioOf(RICART_AGRAWALA, "steps = 'enter P1'")), ".code .lit"],
  ["The one-file edition", "mutexlab.html", ".press"],
]) {
  test(`loading: ${name}`, async ({ page, lab: _, context }) => {
    const [app, throughput] = [gzippedApp(), 1.25e6];
    const session = await context.newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 20,
      downloadThroughput: throughput,
      uploadThroughput: throughput,
    });
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(`new MutationObserver(() => {
      if (document.querySelector("${sign}")) window.ready ??= [performance.now(), (${String(bytesDownloaded)})()];
    }).observe(document, { subtree: true, childList: true })`);
    await page.goto(app + address);
    await expect(page.locator(sign).first()).toBeVisible({ timeout: 20_000 });
    const [ready, bytes] = await page.evaluate<number[]>("ready");
    // The one file is ready before it has all come.
    const size = bytes || (await page.evaluate(bytesDownloaded));
    const painted = await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
    );
    report(
      `${name}, at 10 Mbit/s on a processor slowed 4×`,
      `${(size / 1000).toFixed(0)} kB gzipped, first words at ${(painted / 1000).toFixed(2)} s, ready in ${(ready / 1000).toFixed(2)} s`,
    );
  });
}

test("animation", async ({ page, lab }) => {
  for (const [algorithm, nodes] of [
    ["ricart-agrawala", 31],
    ["ricart-agrawala", 64],
    ["maekawa", 31],
    ["etcd", 12],
  ]) {
    await page.goto(link(`algorithm = '${algorithm}'; nodes = ${nodes}`));
    await lab.press("Everyone requests");
    report(`${algorithm}, ${nodes} nodes all asking`, await smoothness(page));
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

test("a long script", async ({ page, lab }) => {
  for (const steps of [1000, 99_000]) {
    await page.goto(
      link(`algorithm = 'none'; nodes = 7; steps = """${"enter P1; exit P1; ".repeat(steps / 2)}"""`),
    );
    for (const name of ["Enter P#", "Back"])
      report(`${name} after ${steps} steps`, await response(lab, name));
  }
});

test("a lesson", async ({ page, lab }) => {
  await page.goto("#view=lessons&lesson=coordinator");
  report("Next in a lesson", await response(lab, "Next"));
  const longest = readFileSync(join(ROOT, "static/lessons/en/tokens.md"), "utf8");
  const crowded =
    "## Part\n\n~~~scenario\nalgorithm = 'lamport'\nnodes = 64\nrequest = [{ node = 'all' }]\n~~~\n\nGo.\n\n~~~play\nfinish\n~~~\n\n";
  await page.goto("#view=write");
  for (const [name, source] of [
    ["the lesson on tokens", longest],
    ["a lesson of 24,000 events", crowded.repeat(2)],
  ]) {
    await lab.field("Lesson text").press("Control+a");
    const time = await lab.field("Lesson text").evaluate(async (area: HTMLElement, source) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", source);
      area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      const start = performance.now();
      area.blur();
      // The editor tells of a lost focus after 10 ms.
      await new Promise((done) => setTimeout(done, 11));
      await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done));
      return performance.now() - start;
    }, source);
    await expect(lab.shown("lesson-status")).toContainText("The preview follows");
    report(`Previewing ${name}`, `${time.toFixed(0)} ms`);
  }
});

test("a ring left running for an hour", async ({ page, lab }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...inputs) => {
      const result = await instantiate(...inputs);
      const { memory } = result.instance.exports;
      if (memory instanceof WebAssembly.Memory) Object.assign(window, { memory });
      return result;
    };
  });
  // With reduced motion there is one frame a second, so a false clock can run through the hour quickly.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();
  await page.goto(link("algorithm = 'token-ring'; nodes = 7"));
  await lab.choose("Speed", "16×");
  await lab.press("Play");
  for (let minutes = 10; minutes <= 60; minutes += 10) {
    const began = performance.now();
    await page.clock.runFor("10:00");
    const perFrame = (performance.now() - began) / 600;
    const bytes = await page.evaluate<number>("memory.buffer.byteLength");
    report(
      `A ring after ${minutes} minutes at 16×, ${await lab.shown("time").innerText()}`,
      `${perFrame.toFixed(1)} ms a frame, ${(bytes / 1e6).toFixed(0)} MB`,
    );
    await expect(lab.shown("time")).not.toHaveText("t = 0");
  }
});

test("rest", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'ricart-agrawala'"));
  report("Frames asked for in half a second, idle", String(await page.evaluate(framesRequested)));
  await lab.press("Everyone requests", "Pause");
  report("Frames asked for in half a second, paused", String(await page.evaluate(framesRequested)));
});
