// The parts of the program that are fetched on demand.

import type { Page } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bytesDownloaded, expect, link, test } from "../support/lab";
import { DIST, HOST, SITE, gzippedApp } from "../support/site";

test("the first screen needs no part, and a lesson no worker", async ({ page, lab }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(gzippedApp());
  await expect(lab.button("Enter P1")).toBeVisible();
  expect(requests.filter((url) => /split|chunk|worker/.test(url))).toEqual([]);
  // A view that is opened other than through `on_demand` joins the first download, and shows here.
  expect(await page.evaluate(bytesDownloaded)).toBeLessThan(910_000);

  await lab.press("Learn", "Maekawa's deadlock");
  await expect(lab.shown("stage")).toBeVisible();
  expect(requests.filter((url) => url.includes("worker"))).toEqual([]);
});

test("there is something to read before the program has come", async ({ page }) => {
  await page.route(/app_bg/, () => {});
  await page.goto("#lang=zh", { waitUntil: "commit" });
  await expect(page.getByText("这就是分布式互斥问题")).toBeVisible();
  await expect(page.getByRole("img", { name: /P1 sends REQUEST/ })).toBeVisible();
  await expect(page.getByText("Several computers")).toBeHidden();
});

test("once the reader has stirred, the tools outlast the network", async ({ page, lab, context }) => {
  await page.goto("");
  const parts: Promise<unknown>[] = [];
  page.on("request", (request) => parts.push(request.response().then((it) => it?.finished())));
  await Promise.all([page.waitForResponse(/split_tools/), page.mouse.move(300, 300)]);
  await Promise.all(parts);
  await context.setOffline(true);
  await lab.press("Edit scenario", "Done", "Share");
  await expect(lab.field("Link")).toHaveValue(/v1=/);
});

test("parts load from a server that does not know WebAssembly's media type", async ({ page, lab }) => {
  await page.route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  await page.goto(link("algorithm = 'central'"));
  await lab.press("Check", "Check every order");
  await expect(lab.shown("check-safety")).toContainText("holds");
});

test.describe("a part that cannot be fetched", () => {
  test.use({ expectedErrors: /Failed to/ });

  test("can be given up, and the work goes on", async ({ page, lab }) => {
    await page.route(/split_/, (route) => route.abort());
    await page.goto(link("algorithm = 'central'; steps = 'enter P2'"));
    for (const name of ["Edit scenario", "Share"]) {
      await lab.press(name);
      await expect(page.getByRole("dialog")).toContainText("could not be downloaded");
      await lab.press("Close");
      await expect(lab.shown("sentence")).toContainText("P2");
    }
    await lab.press("Play");
    await lab.doMainJob();
  });

  test("is tried again for every place that wants it", async ({ page, lab }) => {
    await page.route(/split_/, (route) => route.abort());
    await page.goto(link("algorithm = 'maekawa-basic'; goal.break = 'liveness'"));
    await expect(page.getByRole("button", { name: "Try again" })).toHaveCount(2);
    await page.unrouteAll();
    await lab.press("Try again");
    await expect(lab.shown("goal")).toBeVisible();
    await expect(lab.button("Try again")).toHaveCount(0);
  });

  test("the worker too can be tried again", async ({ page, lab }) => {
    await page.route(/worker/, (route) => route.abort());
    await page.goto("#view=compare");
    await expect(lab.button("Try again")).toBeVisible();
    await page.unrouteAll();
    await lab.press("Try again");
    await expect(lab.shown("figures")).toContainText("Raymond");
  });

  for (const [address, tab, expected] of [
    ["", "Check", "Check every order"],
    ["", "Share", "Copy"],
    ["#view=compare", "Compare", "Side by side"],
    ["#view=lessons&lesson=ring", "Learn", "Start here"],
  ]) {
    test(`can be tried again: ${tab}`, async ({ page, lab }) => {
      await page.route(/split_/, (route) => route.abort());
      await page.goto(address);
      await lab.press(tab);
      await expect(lab.button("Try again")).toBeVisible();
      await page.unrouteAll();
      await lab.press("Try again");
      await expect(lab.button(expected)).toBeVisible();
    });
  }
});

/** Returns what lets them through. */
async function holdBackParts(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((done) => (release = done));
  await page.route(/split_/, (route) => released.then(() => route.continue()));
  return release;
}

test("a reader may move on while a part is on its way", async ({ page, lab }) => {
  const release = await holdBackParts(page);
  await page.goto("");
  await lab.press("Examples");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await lab.press("Log", "Learn");
  await expect(page.getByText("Loading…")).toBeVisible();
  await lab.press("Compare", "Playground", "Check");
  release();
  await expect(lab.button("Check every order")).toBeVisible();
  await lab.doMainJob();
});

test("a challenge cannot be played before its goal shows", async ({ page, lab }) => {
  const release = await holdBackParts(page);
  await page.goto(link("algorithm = 'maekawa-basic'; goal.break = 'liveness'"));
  await expect(page.getByText("Loading…").first()).toBeVisible();
  await expect(lab.button("Enter P1")).toBeHidden();
  release();
  await expect(lab.button("Enter P1")).toBeVisible();
});

test("a copy of the one file that is cut short says so", async ({ page, lab: _ }) => {
  const whole = readFileSync(join(DIST, "mutexlab.html"));
  for (const percent of [20, 60, 99]) {
    writeFileSync(join(SITE, `cut-${percent}.html`), whole.subarray(0, (whole.length * percent) / 100));
    await page.goto(`${HOST}cut-${percent}.html`);
    await expect(page.getByText("is cut short")).toBeVisible();
  }
});
