import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Lab, expect, link, test } from "../support/lab";
import { APP, DIST, hostPage } from "../support/site";

const NO_TIE_BREAK = "algorithm = 'ricart-agrawala'; mistake = 'no-tie-break'; nodes = 2";

async function findTwoInside(lab: Lab): Promise<void> {
  await lab.press("Check", "Check every order");
  await expect(lab.shown("check-safety")).toContainText("6 steps break it, and no fewer do.");
  await expect(lab.shown("concurrency")).toHaveText("2");
}

test("picking no-tie-break and checking shows two nodes inside", async ({ page, lab }) => {
  await page.goto("");
  await lab.press("Remove a node", "Break it");
  await lab.field("No rule for equal timestamps").check();
  await lab.press("Close");
  await expect(page.locator(".code .wrong").first()).toContainText("else if timestamp = t:");
  await findTwoInside(lab);
  await expect(lab.shown("sentence")).toContainText("Two nodes are in the critical section");
  await page.goto(await lab.sharedLink());
  await page.reload();
  await expect(lab.shown("concurrency")).toHaveText("2");
});

test("a verdict of holds names its bounds, and goes when they change", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'ricart-agrawala'"));
  await lab.press("Check", "Check every order");
  await expect(lab.shown("check-ordering")).toContainText("holds");
  await expect(lab.shown("check")).toContainText(
    "3 nodes, of which P1, P2, P3 may each request once. Channels are FIFO. Nothing fails.",
  );
  await lab.choose("Crashes", "1");
  await expect(lab.shown("check-safety")).toHaveCount(0);
  await lab.press("Check every order");
  await expect(lab.shown("sentence")).toContainText("Stuck");
});

test("a check can start from the present moment", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'maekawa-basic'; steps = '''; enter P1; enter P2; '''"));
  await lab.press("Check");
  await lab.choose("Where to check from", "from the present moment");
  await lab.press("Check every order");
  await expect(lab.shown("check-liveness")).toContainText("4 steps break it");
});

test("a long check shows progress, leaves the page usable, and can be cancelled", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'ricart-agrawala'; nodes = 6"));
  await lab.press("Check", "Check every order");
  await expect(lab.shown("check-safety")).toContainText(/checking… No violation among [\d,]+ states/);
  await lab.press("Enter P1", "Cancel");
  await expect(lab.shown("check-safety")).toContainText("unknown The check was stopped.");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the memory limit is kept, and the verdict is then unknown", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'maekawa'; mistake = 'steal-vote'; check.rounds = 2"));
  await lab.press("Check");
  for (const property of ["Safety", "Fairness"]) await lab.field(property).uncheck();
  await lab.choose("Memory limit", "100 MB");
  await lab.choose("Time limit", "5 s");
  await lab.press("Check every order");
  await expect(lab.shown("check-liveness")).toContainText("unknown");
  expect(Number(await lab.shown("check").getAttribute("data-bytes"))).toBeLessThan(125e6);
});

test("it works from the one file, on disk and in a sandboxed embed", async ({ page, lab }) => {
  await page.goto(pathToFileURL(join(DIST, "mutexlab.html")).href + link(NO_TIE_BREAK));
  await findTwoInside(lab);
  const source = `${APP}mutexlab.html${link(NO_TIE_BREAK, "embed=1&panels=timeline+readouts+details&")}`;
  await page.goto(
    hostPage(
      "checking",
      `<iframe sandbox="allow-scripts" src="${source}" width="800" height="700"></iframe>`,
    ),
  );
  await findTwoInside(new Lab(page.frameLocator("iframe")));
});

test("a node that a pause blocks for ever is shown as a violation", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'central'; steps = 'pause C'"));
  await lab.press("Check");
  await lab.choose("Where to check from", "from the present moment");
  await lab.press("Check every order");
  await expect(lab.shown("check-liveness")).toContainText("violated One step breaks it.");
  await expect(lab.shown("sentence")).toContainText("Blocked: P1 waits for ever.");
  await expect(lab.shown("check")).toContainText("C is paused, and is never resumed.");
});

test("a verdict does not outlive its run, and is never green beside a run that breaks it", async ({
  page,
  lab,
}) => {
  await page.goto(
    link("algorithm = 'maekawa-basic'; steps = ['enter P1', 'wait 9']; check.requesters = ['P2']"),
  );
  await lab.press("Check");
  await lab.choose("Where to check from", "from the present moment");
  await lab.press("Check every order");
  await expect(lab.shown("check-liveness")).toContainText("holds");
  await lab.press("New run");
  await expect(lab.shown("check-liveness")).toHaveCount(0);
  await lab.press("Check every order");
  await expect(lab.shown("check-liveness")).toContainText("holds");
  await lab.press("Everyone requests", "Step", "Step", "Step");
  await expect(lab.shown("check-liveness")).toContainText("not for this run");
});

for (const [algorithm, mistake, property] of [
  ["Ricart-Agrawala", "Skip past repliers", "liveness"],
  ["Ricart-Agrawala", "Reply without the clock", "ordering"],
  ["Maekawa (can deadlock)", "Any RELEASE unlocks", "safety"],
]) {
  test(`Break it and then Check shows "${mistake}" failing`, async ({ page, lab }) => {
    await page.goto("");
    await lab.choose("Algorithm", algorithm);
    await lab.press("Break it");
    await lab.field(mistake).check();
    await lab.press("Close", "Check", "Check every order");
    await expect(lab.shown(property)).toContainText("broken", { timeout: 60_000 });
    await expect(page.locator(".check-results li").first()).toHaveAttribute(
      "data-testid",
      `check-${property}`,
    );
  });
}

test("the herd effect shows its cost", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'zookeeper'"));
  await lab.press("Break it");
  await lab.field("Everyone watches the holder").check();
  await lab.press("Close", "Check", "Check every order");
  await expect(lab.shown("check-mistake")).toContainText(
    /When 5 nodes request at once, it sends \d+ messages/,
  );
  await expect(lab.shown("safety")).not.toContainText("broken");
});

test("the decision table opens a check with endless requests, which bounds the waiting", async ({
  page,
  lab,
}) => {
  await page.goto("#view=compare");
  await lab.press("Which to choose", "No. At most 3 entries come first", "Check");
  await expect(lab.field("Times each")).toHaveValue("endless");
  await lab.press("Check every order");
  await expect(lab.shown("check-liveness")).toContainText("the most entries by others is 3");
});
