// What a program in Python costs: to start, to edit, to check and to grade.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/lab";
import { RICART_AGRAWALA, attempt, exactLink, scenarioOf, source } from "../support/python";
import { APP, ROOT } from "../support/site";
import { BASELINES, LONG, MUTEXLAB, check, describe, median, native, report } from "./measure";

test("a program's check against SPIN", async ({ page, lab: _ }) => {
  report(
    "A program's default check",
    describe(await check(page, exactLink(scenarioOf(RICART_AGRAWALA)), [])),
  );
  const model = join(BASELINES, "ricart_agrawala.pml");
  const script = `mkdir -p two && cd two && spin -DN=3 -DROUNDS=2 -a "$0" && cc -O2 -DSAFETY -o pan pan.c && ./pan`;
  const spin = native(["sh", "-c", script, model]);
  expect(spin.output).toContain("errors: 0");
  report("SPIN from source to verdict, 3 nodes × 2 rounds", describe(spin));
  const scenario = scenarioOf(RICART_AGRAWALA, "check.rounds = 2");
  report(
    "mutexlab check of the program",
    describe(native([MUTEXLAB, "check", "-", "--only", "safety"], scenario)),
  );
  const ours = await check(page, exactLink(scenario), ["Liveness", "Fairness"]);
  report(
    "In the browser",
    `${describe(ours)}, ${ours.states}: ${(ours.seconds / spin.seconds).toFixed(2)}× SPIN's time`,
  );
  const maekawa = scenarioOf(source("static/programs/maekawa.py"), "nodes = 4");
  report(
    "Maekawa as a program, 4 nodes, all properties",
    describe(await check(page, exactLink(maekawa), [])),
  );
});

test("an edit until its run is drawn", async ({ page, lab }) => {
  for (const [name, code, nodes] of [
    ["Ricart-Agrawala", RICART_AGRAWALA, 3],
    ["Maekawa", source("static/programs/maekawa.py"), 13],
    ["Ricart-Agrawala", RICART_AGRAWALA, 31],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(exactLink(scenarioOf(code, `nodes = ${nodes}\nrequest = [{ node = 'all' }]`)));
    await lab.press("Edit in Python");
    await lab.field("Python program").press("Control+End");
    const times = [];
    for (const letter of "#a remark") {
      times.push(
        await page.evaluate(async (letter) => {
          const start = performance.now();
          document.execCommand("insertText", false, letter);
          await new Promise(requestAnimationFrame);
          await new Promise((done) => setTimeout(done));
          return performance.now() - start;
        }, letter),
      );
    }
    await expect(lab.shown("program-status")).toContainText("runs");
    report(
      `An edit of ${name}, ${nodes} nodes all requesting`,
      `${median(times).toFixed(0)} ms, at worst ${Math.max(...times).toFixed(0)} ms`,
    );
  }
});

for (const id of ["finish-ricart-agrawala", "readers-and-writers"]) {
  test(`grading 200 programs: ${id}`, async ({ page, lab }) => {
    // All differ, and most are right, since a right one has to be searched to its end.
    const solution = source(`static/programs/solutions/${id}.py`);
    const faults = [
      solution.replace("mine < theirs", "mine[0] < theirs[0]"),
      solution.replace("enter()", "while True: pass"),
    ];
    const rows = Array.from({ length: 200 }, (_, student) => {
      const code = `${faults[student % 10] ?? solution}# ${student}\n`;
      return `${student},${APP}${exactLink(attempt(id, code))}`;
    });
    const [challenge, list] = [join(ROOT, `static/challenges/${id}.toml`), ["id,link", ...rows].join("\n")];
    report(
      `mutexlab grade, 200 programs for ${id}`,
      describe(native([MUTEXLAB, "grade", challenge, "-"], list)),
    );
    await page.goto("#view=teach");
    await lab
      .field("Your challenge (.toml)")
      .setInputFiles({ name: "challenge.toml", mimeType: "text/plain", buffer: readFileSync(challenge) });
    const start = performance.now();
    await lab
      .field("Class list with links (.csv or .xlsx)")
      .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
    await expect(lab.shown("grader")).toContainText("160 of 200", LONG);
    report("The same in the page", `${((performance.now() - start) / 1000).toFixed(1)} s`);
  });
}
