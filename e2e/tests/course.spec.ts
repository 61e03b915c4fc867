import { join } from "node:path";
import { expect, filesToDrop, link, test } from "../support/lab";
import { ROOT } from "../support/site";

test("a student solves a challenge and hands it in, and the instructor grades it on the page", async ({
  page,
  lab,
}) => {
  await page.goto("#view=lessons");
  await lab.press("Deadlock in six steps", "Hint");
  await expect(lab.shown("goal")).toContainText("Leave a node waiting for ever.");
  await expect(lab.shown("standing")).toContainText("Par: 6.");
  await lab.press("Crash");
  await expect(page.getByText('This challenge does not allow "crash".')).toBeVisible();
  await lab.press("Everyone requests", /^Deliver: /, /^Deliver: /, /^Deliver: /);
  await expect(lab.shown("standing")).toContainText("Solved. Steps: 6.");
  await lab.press("Hand in");
  const handedIn = await lab.field("Link").inputValue();

  await lab.press("Close", "Learn");
  await expect(page.getByRole("listitem").filter({ hasText: "Deadlock in six steps" }).last()).toContainText(
    "✓ done",
  );
  await lab.press("Teach");
  await lab
    .field("Your challenge (.toml)")
    .setInputFiles(join(ROOT, "static/challenges/deadlock-in-six.toml"));
  const buffer = Buffer.from(`Name;Link\nAnn;${handedIn}\nBo;${handedIn.slice(0, -9)}\n`);
  await lab
    .field("Class list with links (.csv or .xlsx)")
    .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
  await expect(lab.shown("grades").locator("tbody tr")).toContainText([
    "Annyes6Solved.",
    "BonoThis link is cut short",
  ]);
});

test("an instructor makes a question in the editor, and its link gives nothing away", async ({
  page,
  lab,
}) => {
  await page.goto(link("# the answer is 12\nalgorithm = 'ricart-agrawala'; request = [{ node = 'all' }]"));
  await lab.press("Edit scenario", "Goal");
  await lab.choose("Goal", "Question: Message count");
  await page.goto(await lab.field("Link").inputValue());
  await expect(lab.shown("time")).toHaveText("t = 0");
  await lab.type("Your answer", 6);
  await expect(lab.shown("standing")).toContainText("is not the answer.");
  await lab.type("Your answer", 12);
  await expect(lab.shown("standing")).toHaveText("Solved.");
  await lab.press("Edit scenario", "Text");
  await expect(lab.field("Scenario text")).toContainText("algorithm");
  await expect(lab.field("Scenario text")).not.toContainText("the answer is");
});

test("a challenge with changed settings is not called solved, even after a reload", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'central'; goal.order = ['P2']"));
  await expect(lab.field("Channels are FIFO")).toHaveCount(0);
  await lab.press("Edit scenario");
  await lab.choose("Algorithm", "No lock");
  await lab.press("Done", "Enter P2");
  await page.reload();
  await expect(lab.shown("standing")).toContainText("not those of the challenge: algorithm.");
  await lab.press("Make this a new challenge");
  await expect(lab.shown("standing")).toContainText("Solved.");
});

test("a class list in GBK can be dropped on the grader, and is never opened as a scenario", async ({
  page,
  lab,
}) => {
  await page.goto("#view=teach");
  const challenge = "algorithm = 'none'\ngoal.order = ['P2']";
  const header = [0xd0, 0xd5, 0xc3, 0xfb, 0x2c, 0xc1, 0xb4, 0xbd, 0xd3, 0x0a];
  const list = [
    ...header,
    0xd5,
    0xc5,
    0xc8,
    0xfd,
    ...Buffer.from(`,${link(`steps = 'enter P2'; ${challenge}`)}`),
  ];
  const dataTransfer = await filesToDrop(page, {
    "class.csv": list,
    "challenge.toml": [...Buffer.from(challenge)],
  });
  await page.dispatchEvent("header", "drop", { dataTransfer });
  await expect(page.getByText("This looks like a class list.")).toBeVisible();
  await lab.shown("grader").dispatchEvent("drop", { dataTransfer });
  await expect(lab.shown("grades").locator("tbody tr")).toHaveText(["张三yes1Solved.1"]);
});

test("the editor gives out no challenge that is solved or has no answer", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'ricart-agrawala'; nodes = 5; steps = 'enter P1'"));
  await lab.press("Edit scenario", "Goal");
  await expect(lab.field("Goal")).not.toContainText("Build voting sets");
  await lab.choose("Goal", "Question: Message count");
  await expect(lab.shown("hand-out")).toContainText("This question has no timed requests");
  await expect(lab.field("Link")).toHaveCount(0);
  await lab.press("Turn my presses of Enter into timed requests");
  await expect(lab.shown("hand-out")).toContainText("The answer that will be graded: 8.");

  await lab.type("Number of nodes", 3);
  await lab.choose("Goal", "Break safety");
  await expect(lab.shown("hand-out")).toContainText("No run within the checker's bounds reaches this goal.");
  await lab.choose("Algorithm", "Maekawa (deadlock-free)");
  await lab.choose("Goal", "Build voting sets");
  await page.goto(await lab.field("Link").inputValue());
  await expect(lab.shown("standing")).toContainText("share no voter");
});

test("a student who widens the allowed steps does not see Solved", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'central'; goal.break = 'liveness'"));
  await lab.press("Edit scenario", "Goal");
  await lab.field("crash").check();
  await lab.press("Done");
  await lab.choose("Node", "C");
  await lab.press("Crash", "Enter P1", /^Deliver: /);
  await expect(lab.shown("liveness")).toContainText("broken");
  await expect(lab.shown("standing")).toContainText('This challenge does not allow "crash".');
});
