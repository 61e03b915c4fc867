import { Lab, download, expect, link, test } from "../support/lab";

const HOMEWORK = "title = 'Homework'; algorithm = 'central'; nodes = ['Ann', 'Bo']; steps = 'enter Ann'";

test("a loss is announced, and the notice, the buttons and the keys all undo it", async ({ page, lab }) => {
  await page.goto(link(HOMEWORK));
  await expect(lab.button("Undo")).toBeDisabled();
  await lab.choose("Algorithm", "Lamport");
  await expect(page.locator(".scenario-title")).toHaveText("Homework");
  await page.getByRole("alert").filter({ hasText: "Your steps were cleared." }).getByText("Undo").click();
  await expect(lab.button("Why is Ann waiting?")).toBeVisible();
  await lab.press("Redo");
  await expect(lab.field("Algorithm")).toHaveValue("Lamport");
  await page.keyboard.press("Control+z");
  await expect(lab.field("Algorithm")).toHaveValue("Coordinator");
  await page.keyboard.press("Control+Shift+z");
  await lab.field("Number of nodes").fill("4");
  await page.keyboard.press("Enter");
  await expect(lab.button("Enter P4")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(lab.field("Number of nodes")).toHaveValue("2");
});

test("a pending typo is not saved as the file, and cannot erase later work", async ({ page, lab }) => {
  await page.goto(link(HOMEWORK));
  await lab.press("Edit scenario", "Text");
  await lab.field("Scenario text").press("Control+End");
  await page.keyboard.type("\nhold = ");
  await lab.press("Open and save");
  expect(String(await download(page, () => lab.press("Save as a file")))).not.toContain("hold =");
  expect(String(await download(page, () => lab.press("Save the text with the mistake")))).toMatch(/hold = $/);
  await lab.press("Close", "Nodes");
  await lab.type("Name 2", "Cy");
  await expect(page.getByText("Your text with the mistake was put aside.")).toBeVisible();
  await lab.press("Text");
  await expect.poll(() => lab.typed("Scenario text")).toMatch(/"Cy"/);
  await lab.field("Scenario text").press("Control+z");
  await expect.poll(() => lab.typed("Scenario text")).toMatch(/hold = $/);
});

test("pasting over the text leaves the earlier scenario in Recent work", async ({ page, lab }) => {
  await page.goto(link(HOMEWORK));
  await lab.press("Edit scenario", "Text");
  await lab.field("Scenario text").fill("algorithm = 'raymond'\nnodes = 7");
  await lab.press("Open and save", /^Homework · /);
  await expect(lab.button("Why is Ann waiting?")).toBeVisible();
});

test("a duplicated tab keeps an item of its own, and a deletion can be undone", async ({
  page,
  lab,
  context,
}) => {
  await page.goto(link(HOMEWORK));
  await lab.press("Step");
  const twin = await context.newPage();
  await twin.goto(page.url());
  const state: unknown = await page.evaluate(() => history.state as unknown);
  await twin.evaluate((state) => history.replaceState(state, ""), state);
  await twin.reload();
  await new Lab(twin).press("Enter Bo");
  await lab.press("Open and save");
  const items = page.getByRole("button", { name: /^Homework · / });
  await expect(items).toHaveCount(2);
  await lab.press(/^Delete: Homework/);
  await expect(items).toHaveCount(1);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(items).toHaveCount(2);
});

test("presses that the answer counts are listed, and can be removed", async ({ page, lab }) => {
  await page.goto(link(HOMEWORK));
  await lab.press("Enter Bo", "Edit scenario");
  await expect(lab.shown("own-steps").locator("code")).toHaveText(["enter Ann", "enter Bo"]);
  await lab.press("Remove step 1");
  await expect(lab.shown("answer").locator("tbody tr")).toHaveText([/^Bo/]);
});

test("Back closes a Share dialog", async ({ page, lab }) => {
  await page.goto(link(HOMEWORK));
  await lab.press("New run", "Share");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(lab.button("Why is Ann waiting?")).toBeVisible();
});

test("a check goes on behind another view, and waits for the editor to close", async ({ page, lab }) => {
  await page.goto(link("title = 'Mine'; algorithm = 'lamport'; nodes = 5"));
  await lab.press("Check", "Check every order", "Learn", "Playground");
  await expect(lab.shown("check")).toHaveAttribute("aria-busy", "true");
  await lab.press("Cancel");

  await lab.choose("Algorithm", "No lock");
  await lab.button("Check every order").evaluate((check: HTMLElement) => {
    check.click();
    [...document.querySelectorAll("button")].find((it) => it.textContent === "Edit scenario")?.click();
  });
  await expect(lab.shown("check")).toHaveAttribute("aria-busy", "false");
  await lab.press("Done");
  await expect(lab.shown("max-concurrency")).toHaveText("2");
  await expect(page.locator(".scenario-title")).toHaveText("Mine");
});

test("Compare and a lesson are as they were left, even after a reload", async ({ page, lab }) => {
  await page.goto("");
  await lab.press("Compare");
  await lab.type("Number of nodes", "10.0");
  await lab.press("Learn");
  await lab.press("Start here");
  while (!(await lab.field("Your answer").isVisible())) await page.keyboard.press("PageDown");
  await lab.field("Your answer").fill("11000");
  await page.keyboard.press("Enter");
  await lab.press("Playground");
  await page.reload();
  await lab.press("Learn");
  await expect(lab.field("Your answer")).toHaveValue("11000");
  await lab.press("Compare");
  await expect(lab.field("Number of nodes")).toHaveValue("10");
});

test("a number that could be read in two ways is refused, and the box keeps its value", async ({
  page,
  lab,
}) => {
  await page.goto(link("algorithm = 'central'; request = [{ node = 'P1', at = 2, hold = 3 }]"));
  await lab.press("Edit scenario");
  for (const [name, typed, kept] of [
    ["Requests at 1", "1,5", "2"],
    ["Exits after 1", "3-2", "3"],
  ]) {
    await lab.type(name, typed);
    await expect(page.getByText(`"${typed}" is not a time.`)).toBeVisible();
    await expect(lab.field(name)).toHaveValue(kept);
  }
  await lab.type("Number of nodes", "10.0");
  await expect(lab.button("Enter P10")).toBeVisible();
});

test("what is being typed in a box outlasts a reload", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'central'; request = [{ node = 'P1', at = 0 }]; goal.ask = 'order'"));
  await lab.field("Your answer").pressSequentially("P1, P2");
  await page.reload();
  await expect(lab.field("Your answer")).toHaveValue("P1, P2");
});

test("the forms and Share say when they leave out a text with a mistake", async ({ page, lab }) => {
  const reminder = page.getByText("This is the scenario from before that mistake.");
  await page.goto(link(HOMEWORK));
  await lab.press("Edit scenario", "Text");
  await lab.field("Scenario text").press("Control+End");
  await page.keyboard.type("\nhold = ");
  await expect(reminder).toHaveCount(0);
  await lab.press("Goal");
  await expect(reminder).toHaveCount(1);
  await lab.press("Share");
  await expect(reminder).toHaveCount(2);
});

test("a press after a long script outlasts a reload that comes at once", async ({ page, lab }) => {
  await page.goto(link(`algorithm = 'none'; steps = """${"enter P1; exit P1; ".repeat(1500)}"""`));
  await lab.press("Enter P2");
  await page.reload();
  await expect(lab.button("Exit P2")).toBeVisible();
});
