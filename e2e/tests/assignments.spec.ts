import type { Page } from "@playwright/test";
import { HOMEWORK, assignmentLink } from "../support/assignment";
import { Lab, download, expect, test } from "../support/lab";
import { source } from "../support/python";

async function begin(page: Page, id: string): Promise<void> {
  await page.getByLabel("Your student ID").fill(id);
  await new Lab(page).press("Begin");
}

/** The right answers of the student s0042. */
async function answerTables(page: Page): Promise<void> {
  const answers = ["6", "10", "P2, P3", "P1 P2 P3", "1,2,3"];
  for (const [index, answer] of answers.entries()) await page.locator(".sheet input").nth(index).fill(answer);
}

async function upload(page: Page, chooser: string, name: string, content: string | Buffer): Promise<void> {
  await page
    .getByLabel(chooser)
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("three questions are built, given to a class of 200 and marked into a gradebook", async ({
  page,
  lab,
}) => {
  await page.goto("#view=teach");
  await lab.press("New assignment", "Add a generated question", "Add a generated question");
  await lab.type("Title", "Week 5");
  const second = new Lab(lab.shown("item-2"));
  await second.choose("Algorithm", "Raymond's tree");
  await second.choose("Question", "Holder pointers");
  await second.type("Points", 2);
  await lab.choose("Add a challenge…", "Deadlock in six steps");
  await lab.press("Question 1: Remove", "Put the removed question back");
  await page.reload();
  await expect(lab.shown("assignment-size")).toHaveText("Questions: 3. Points: 4.");

  await lab.press("Grade", "Try it with a simulated class");
  await expect(lab.shown("overview")).toContainText(
    "Students: 200. Graded: 170. Under another's ID: 10. Missing: 20.",
  );
  await expect(lab.shown("summaries")).toContainText("× Ordered by real time");
  await lab.field("Give 0 for missing work").check();
  const rows = String(await download(page, () => lab.press("Download the gradebook")))
    .trim()
    .split("\n");
  const scores = rows.map((row) => row.split(",")[4]);
  expect([scores.length, scores[1], scores[18], scores[20]]).toEqual([201, "100", "0", "0"]);
  await lab.press("s0013");
  await expect(page.getByRole("dialog").getByTestId("question-1")).toContainText("✗");
  await lab.press("Close", "Teach", "Week 5");
  await expect(lab.shown("item-3")).toContainText("Deadlock in six steps");
});

test("a student's work outlasts a reload and a second tab, is not marked, and is handed in", async ({
  page,
  lab,
  context,
}) => {
  await page.goto(assignmentLink("assignment"));
  await expect(page.getByText("no exam security")).toBeVisible();
  await begin(page, "s0042");
  const other = await context.newPage();
  await other.goto(page.url());
  await answerTables(other);
  await expect(page.locator(".sheet input").last()).toHaveValue("1,2,3");
  await other.close();
  const played = new Lab(lab.shown("question-3"));
  await played.press("Enter P1", "Enter P2", "Step", "Step", "Step", "Step");
  await page.reload();
  await expect(lab.shown("question-3")).toContainText("Steps: 6.");
  await expect(page.locator("main")).not.toContainText(/Solved|Points: \d|Worked solution|✓/);
  await lab.press("Hand in");
  const handedIn = await lab.field("Link").inputValue();
  const file = await download(page, () => lab.press("Save as a file"));

  await page.evaluate(() => localStorage.clear());
  await page.goto(handedIn);
  await expect(lab.shown("question-2")).toContainText("P1, P2, P3");
  await expect(page.locator("main")).not.toContainText(/Points: \d|✓/);
  await lab.press("Go on with this work");
  await expect(lab.shown("answered")).toHaveText("Answered: 3 of 3.");

  await page.goto(assignmentLink("builder&tab=grade"));
  await upload(page, "Choose submissions", "answers.txt", file);
  const book =
    "Student,ID,SIS User ID,Homework 3 (7)\r\n    Points Possible,,,20\r\nA,1,S0042,\r\nB,2,S0043,";
  await upload(page, "Choose submissions", "canvas.csv", book);
  expect(String(await download(page, () => lab.press("Download the gradebook")))).toBe(
    book.replace("42,", "42,20"),
  );
});

test("with solutions allowed, handing in seals the answers and shows the marks", async ({ page, lab }) => {
  await page.goto(assignmentLink("assignment", `solutions = true\n${HOMEWORK}`));
  await begin(page, "s0043");
  await lab.press("Correct the ID");
  await begin(page, "S 0042");
  await answerTables(page);
  await lab.press("Hand in");
  await expect(page.getByRole("dialog")).toContainText("Question 3: Not answered.");
  await lab.press("Finish, and get my link");
  await page.reload();
  await expect(lab.shown("total")).toHaveText("Points: 7.5 of 10.");
  await expect(page.locator(".sheet input")).toHaveCount(0);
});

test("a program is written in the assignment, and work too long for a link is a file", async ({
  page,
  lab,
}) => {
  const text = "[[question]]\nchallenge = 'k-holders'\npoints = 8";
  await page.goto(assignmentLink("assignment", text));
  await begin(page, "a");
  await lab.field("Python program").pressSequentially("# abc");
  await expect(lab.field("Python program")).toContainText("# abc");
  await expect(lab.button("Goal")).toHaveCount(0);
  const noise = Array.from({ length: 1500 }, (_, index) => ((index * 2654435761) % 2 ** 32).toString(36));
  await lab
    .field("Python program")
    .fill(`${source("static/programs/solutions/k-holders.py")}\n# ${noise.join("")}\n`);
  await page.reload();
  await lab.press("Hand in");
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  const file = await download(page, () => lab.press("Save as a file"));
  await page.goto(assignmentLink("builder&tab=grade", text));
  await upload(page, "Choose submissions", "answers-a.txt", file);
  await expect(lab.shown("summaries")).toContainText("Right: 1 of 1.");
});

test("worksheets, solutions and Moodle XML come in as many variants as are asked for", async ({
  page,
  lab,
}) => {
  await page.goto(assignmentLink("builder&tab=give-out"));
  const [paper, moodle] = [new Lab(lab.shown("paper")), new Lab(lab.shown("moodle"))];
  await paper.type("Variants", "many");
  await paper.press("Worksheets");
  await expect(lab.shown("paper").getByRole("alert")).toContainText("many");
  await paper.type("Or student IDs, one to a line", "s0042\ns0043");
  await paper.press("Solutions");
  const sheets = page.frameLocator("iframe.paper").locator("article");
  await expect(sheets).toHaveCount(2);
  await expect(sheets.first().locator("table").first()).toContainText("P16P210");
  await lab.press("Close");
  await moodle.type("Variants", 7);
  const xml = String(await download(page, () => moodle.press("Download Moodle XML")));
  expect(xml.match(/type="cloze"/g)).toHaveLength(14);
});

test("a cut link, a mistaken file and a foreign draft each say what is wrong", async ({ page, lab: _ }) => {
  for (const [fragment, cause] of [
    [assignmentLink("assignment").slice(0, -20), "cut short"],
    [assignmentLink("builder", HOMEWORK.replace("queues", "queus")), "Line 14"],
    ["#view=builder&draft=1", "not in this browser"],
  ]) {
    await page.goto(fragment);
    await expect(page.locator("main .problem")).toContainText(cause);
  }
});
