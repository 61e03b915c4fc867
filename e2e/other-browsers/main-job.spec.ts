// The main job in browsers as Debian ships them, rather than in Playwright's own builds.

import { firefox } from "@playwright/test";
import { spawn } from "node:child_process";
import { Lab, expect, test } from "../support/lab";
import { APP, PORT, findProgram } from "../support/site";

for (const page of ["", "mutexlab.html"]) {
  test(`Firefox does the main job at /${page}`, async () => {
    const browser = await firefox.launch({
      channel: "moz-firefox",
      executablePath: findProgram("firefox-esr", "firefox"),
    });
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await tab.goto(APP + page);
    await new Lab(tab).doMainJob();
    await browser.close();
  });
}

test("WebKitGTK does the main job", async () => {
  const port = PORT + 1;
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const call = async <T>(path: string, body?: object): Promise<T> => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as { value: T }).value;
  };
  try {
    await expect(() => call("/status")).toPass();
    const session = `/session/${(await call<{ sessionId: string }>("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 15_000 } } } })).sessionId}`;
    const element = async (value: string) =>
      `${session}/element/${Object.values(await call<object>(`${session}/element`, { using: "css selector", value }))[0]}`;
    await call(`${session}/window/rect`, { width: 1280, height: 900 });
    await call(`${session}/url`, { url: APP });
    for (const name of ["Add a node", "Add a node", "Enter P2"])
      await call(`${await element(`[aria-label="${name}"]`)}/click`, {});
    await expect
      .poll(async () => call(`${await element("[data-testid=messages-per-entry]")}/text`))
      .toBe("8");
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
});
