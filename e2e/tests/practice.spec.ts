import { practiceLink } from "../support/assignment";
import { download, expect, link, preset, test } from "../support/lab";

test("a wrong answer is diagnosed at its event, and stays after a reload", async ({ page, lab }) => {
  await page.goto(practiceLink("ricart-agrawala", "order", 1));
  await lab.field("Your answer").fill("P3, P2, P9");
  await lab.press("Check my answer");
  await expect(page.locator("main .problem")).toContainText("cannot be read");
  await lab.field("Your answer").fill("3 2 1");
  await page.reload();
  await lab.press("Check my answer");
  for (let load = 0; load < 2; load++) {
    await expect(lab.shown("diagnosis")).toContainText("real time of their requests");
    await expect(lab.shown("diagnosis")).toContainText("both have timestamp 1, so the smaller id wins");
    await expect(lab.shown("sentence")).toContainText("P2 enters the critical section");
    await page.reload();
  }
  await lab.press(/^t = 0 /);
  await expect(lab.shown("sentence")).toContainText("P3 sends its request");
  await lab.press("Open in the playground");
  await expect(lab.field("Algorithm")).toHaveValue("Ricart-Agrawala");
});

test("three right answers master a level, and Back returns to the last question", async ({ page, lab }) => {
  await page.goto(practiceLink("central", "messages", 1));
  for (let answered = 0; answered < 3; answered++) {
    await expect(lab.shown("mastery")).not.toContainText("You have mastered this");
    const requests = (await lab.shown("setting").innerText()).match(/ at t = /g)?.length ?? 0;
    await lab.field("Your answer").fill(String(3 * requests));
    await page.keyboard.press("Enter");
    await expect(lab.shown("verdict")).toContainText("That is right");
    await lab.press("Next question");
  }
  await expect(lab.shown("mastered").getByRole("button", { name: /Message count.*1 of 3/ })).toBeVisible();
  await page.goBack();
  await expect(lab.shown("verdict")).toContainText("That is right");
  await lab.press("Go to the next level");
  await expect(page).toHaveURL(/ask=messages&level=2/);
  await lab.press("Learn");
  expect(String(await download(page, () => lab.press("Export my progress")))).toMatch(
    /central.messages.1,.*,yes/,
  );
});

test("a node's decisions come one at a time, and a change of language keeps them", async ({ page, lab }) => {
  await page.goto(practiceLink("lamport", "decisions", 1));
  const choices = lab.shown("sheet").getByRole("combobox");
  await expect(choices).toHaveCount(1);
  await choices.selectOption({ index: 1 });
  await lab.press("中文");
  await expect(choices).toHaveCount(2);
  await expect(choices.first()).not.toHaveValue("请选择…");
});

test("a misspelt address says so, and gives a question", async ({ page, lab }) => {
  await page.goto(practiceLink("central", "clocks", 1));
  await expect(page.locator("main .problem")).toContainText('no question "clocks"');
  await expect(lab.button("Check my answer")).toBeVisible();
});

test("a teacher poses a table at a moment, and a student fills it in", async ({ page, lab }) => {
  await page.goto(
    link("algorithm = 'lamport'; request = [{ node = 'P1' }, { node = 'P3', at = 0.5 }]", "step=0&"),
  );
  await lab.press("Edit scenario", "Goal");
  await lab.choose("Goal", "Question: Queues");
  await lab.type("At time", 1);
  await expect(lab.shown("hand-out")).toContainText("P1 | P1 | P1, P3");
  await page.goto(await lab.field("Link").inputValue());
  await lab.press("Fill in the table");
  for (const [node, queue] of Object.entries({ P1: "P1", P2: "1", P3: "(1, P1), (1, P3)" }))
    await lab.shown("sheet").getByLabel(node).fill(queue);
  await lab.press("Check my answer");
  await expect(lab.shown("standing")).toContainText("Solved");
});

test("an exported figure takes a width, a range of events and no colour", async ({ page, lab }) => {
  await page.goto(link(`steps = 'wait 9'\n${preset("ra-everyone")}`, "step=30&"));
  await lab.press("Share", "Export");
  const svg = async () => String(await download(page, () => lab.press("Timeline: SVG")));
  await lab.type("Width in cm", 16);
  await lab.field("Black and white").check();
  const whole = await svg();
  expect(whole).toContain('width="605"');
  await lab.type("To event", 31);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("30");
  await lab.type("To event", 8);
  expect((await svg()).length).toBeLessThan(whole.length);
});
