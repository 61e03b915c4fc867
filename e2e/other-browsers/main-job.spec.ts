// The main job in browsers as Debian ships them. Playwright drives only its own builds, so this speaks WebDriver.

import { spawn } from "node:child_process";
import { assignmentLink } from "../support/assignment";
import { expect, test } from "../support/lab";
import { APP, PORT, findProgram } from "../support/site";

const BROWSERS = [
  {
    name: "Firefox",
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: findProgram("firefox-esr", "firefox") } },
  },
  { name: "WebKitGTK", driver: "WebKitWebDriver", capabilities: {} },
];

for (const [index, { name, driver, capabilities }] of BROWSERS.entries()) {
  const port = PORT + 1 + index;
  const call = async <T>(path: string, body?: object): Promise<T> => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) },
    );
    if (!response.ok) throw new Error(await response.text());
    return ((await response.json()) as { value: T }).value;
  };

  test(`${name} does the main job, a check, a program, a story and an assignment, on the site and in the one file`, async () => {
    test.slow();
    const server = spawn("xvfb-run", ["-a", driver, `--port=${port}`], { detached: true, stdio: "ignore" });
    try {
      await expect(() => call("/status")).toPass();
      const { sessionId } = await call<{ sessionId: string }>("/session", {
        capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 15_000 } } },
      });
      const session = `/session/${sessionId}`;
      const element = async (value: string) =>
        `${session}/element/${Object.values(await call<object>(`${session}/element`, { using: "xpath", value }))[0]}`;
      const press = async (...names: string[]) => {
        for (const name of names)
          await call(`${await element(`//button[@aria-label="${name}" or .="${name}"]`)}/click`, {});
      };
      const shown = (id: string) => async () => call(`${await element(`//*[@data-testid="${id}"]`)}/text`);

      await call(`${session}/window/rect`, { width: 1280, height: 900 });
      for (const page of ["", "mutexlab.html"]) {
        await call(`${session}/url`, { url: APP + page });
        if (page === "") await press("Skip the introduction");
        await press("Check", "Check every order");
        await expect.poll(shown("check-safety")).toContain("holds");
        await press("Add a node", "Add a node", "Enter P2");
        await expect.poll(shown("messages-per-entry")).toBe("8");
        await press("Remove a node", "Remove a node", "Edit in Python");
        await element("//*[@aria-label='Python program']");
        await press("Done", "Check every order");
        await expect.poll(shown("check-liveness"), { timeout: 30_000 }).toContain("holds");

        await call(`${session}/url`, { url: `${APP}${page}#view=lessons&lesson=ring` });
        await press("Next", "Next");
        await element("//*[@class='figure-place']//*[name()='svg']");

        await call(`${session}/url`, { url: APP + page + assignmentLink("builder&tab=grade") });
        await press("Try it with a simulated class");
        await expect.poll(shown("overview"), { timeout: 30_000 }).toContain("Graded: 170.");
      }
    } finally {
      if (server.pid) process.kill(-server.pid);
    }
  });
}
