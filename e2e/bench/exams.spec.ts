// How soon a question appears, and how long a class takes to grade and to print.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { assignmentLink } from "../support/assignment";
import { Lab, download, expect, test } from "../support/lab";
import { BUILT, LONG, MUTEXLAB, describe, median, native, report } from "./measure";

test("a fresh question of every topic", async ({ page, lab }) => {
  await page.goto("#view=practice");
  await expect(lab.button("New question")).toBeVisible();
  const times = await page.evaluate(async () => {
    const [times, menu] = [[] as number[], (index: number) => document.querySelectorAll("select")[index]];
    const choose = async (index: number, option: number) => {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      menu(index).selectedIndex = option;
      menu(index).dispatchEvent(new Event("change", { bubbles: true }));
      await new Promise((done) => setTimeout(done));
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    };
    for (let algorithm = 0; algorithm < menu(0).length; algorithm++) {
      await choose(0, algorithm);
      for (let kind = 0; kind < menu(1).length; kind++) {
        await choose(1, kind);
        for (const level of [0, 1, 2]) await choose(2, level);
      }
    }
    return times;
  });
  const late = times.filter((time) => time > 50).length;
  report(
    `A question, over ${times.length}`,
    `${median(times).toFixed(0)} ms; at worst ${Math.max(...times).toFixed(0)} ms; ${late} over 50 ms`,
  );
});

const TOPICS = [
  "ricart-agrawala order",
  "ricart-agrawala deferred",
  "lamport entry-times",
  "lamport queues",
  "central messages",
  "token-ring sync-delay",
  "maekawa decisions",
  "maekawa-basic deadlock",
  "raymond holders",
  "suzuki-kasami rn-ln",
].map((topic) => topic.split(" "));

for (const [name, level] of Object.entries({
  "levels 1 to 3": (index: number) => (index % 3) + 1,
  "all at level 3": () => 3,
})) {
  test(`500 students with 10 questions, ${name}`, async ({ page, lab }) => {
    const text = TOPICS.map(
      ([algorithm, ask], index) =>
        `[[question]]\nalgorithm = '${algorithm}'\nask = '${ask}'\nlevel = ${level(index)}\n`,
    ).join("");
    const list = join(BUILT, "class.csv");
    writeFileSync(
      list,
      native([MUTEXLAB, "assignment", "-", "sample-class", "--students", "500"], text).output,
    );
    report(`mutexlab grade, ${name}`, describe(native([MUTEXLAB, "grade", "-", list], text)));
    const timed = async (what: string, task: () => Promise<unknown>) => {
      const start = Date.now();
      await task();
      report(`${what}, ${name}`, `${((Date.now() - start) / 1000).toFixed(1)} s`);
    };
    await page.goto(assignmentLink("builder&tab=grade", text));
    await timed("Graded in the page", async () => {
      await lab.field("Choose submissions").setInputFiles(list);
      await lab.shown("overview").waitFor(LONG);
    });
    await expect(lab.shown("overview")).toContainText("Students: 500");

    await lab.press("Give out");
    const [paper, moodle] = [new Lab(lab.shown("paper")), new Lab(lab.shown("moodle"))];
    await moodle.type("Variants", 100);
    await timed("Moodle XML of 100 variants", () =>
      download(page, () => moodle.press("Download Moodle XML")),
    );
    await paper.type("Variants", 100);
    for (const kind of ["Worksheets", "Solutions"]) {
      await timed(`${kind} of 100 variants`, async () => {
        await paper.press(kind);
        await page.frameLocator("iframe.paper").locator("article").nth(99).waitFor(LONG);
      });
      await lab.press("Close");
    }
  });
}
