// The checker and the simulator, in the browser and as the command, against their baselines.

import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, link, test } from "../support/lab";
import { APP, ROOT } from "../support/site";
import {
  BASELINES,
  BUILT,
  type Cost,
  MUTEXLAB,
  check,
  describe,
  native,
  report,
  workerCost,
} from "./measure";

async function compare(page: Page, options: string): Promise<Cost> {
  await page.goto("about:blank");
  await page.goto(`#view=compare&${options}`);
  return workerCost(page.getByTestId("study"));
}

test("the checker against Stateright and SPIN", async ({ page, lab: _ }) => {
  const scenario = "algorithm = 'ricart-agrawala'\ncheck.rounds = 3";
  const peers = {
    Stateright: native([join(BUILT, "release/stateright-baseline"), "3", "3"]),
    SPIN: native(["./pan", "-w25"]),
  };
  for (const [name, cost] of Object.entries(peers)) report(`${name}, native`, describe(cost));
  report("mutexlab check", describe(native([MUTEXLAB, "check", "-", "--only", "safety"], scenario)));
  const ours = await check(page, link(scenario), ["Liveness", "Fairness"]);
  const best = (key: keyof Cost) => Math.min(peers.Stateright[key], peers.SPIN[key]) / ours[key];
  report("In the browser", `${describe(ours)}, ${ours.states}`);
  report(
    "  against the better peer",
    `${best("seconds").toFixed(1)}× sooner, in 1/${best("megabytes").toFixed(1)} of the memory`,
  );
  const deadlock = await check(page, link(scenario), ["Safety", "Fairness"]);
  report(
    "Deadlock freedom in the browser",
    `${describe(deadlock)}: ${(peers.SPIN.seconds / deadlock.seconds).toFixed(1)}× SPIN`,
  );
  const four = await check(page, link("algorithm = 'ricart-agrawala'; nodes = 4"), []);
  report("4 nodes, all three properties", `${describe(four)}, ${four.states}`);
});

test("Maekawa and Raymond against SPIN", async ({ page, lab: _ }) => {
  for (const [name, nodes, rounds] of [
    ["maekawa", 3, 7],
    ["raymond", 6, 3],
  ] as const) {
    const build = `mkdir -p ${name} && cd ${name} && spin ${name === "raymond" ? `-DN=${nodes}` : ""} -DROUNDS=${rounds} -a "$0" && cc -O2 -DSAFETY -o pan pan.c`;
    native(["sh", "-c", build, join(BASELINES, `${name}.pml`)]);
    const spin = native([`${name}/pan`, "-w25"]);
    expect(spin.output).toContain("errors: 0");
    report(
      `${name}, ${nodes} nodes × ${rounds} rounds: SPIN`,
      `${describe(spin)}, ${/\d+ states, stored/.exec(spin.output)?.[0]}`,
    );
    const ours = await check(
      page,
      link(`algorithm = '${name}'; nodes = ${nodes}; check.rounds = ${rounds}`),
      ["Fairness"],
    );
    report(
      "  in the browser",
      `${describe(ours)}, ${ours.states}: ${(spin.seconds / ours.seconds).toFixed(1)}× SPIN`,
    );
  }
});

test("other checks, of all three properties", async ({ page, lab: _ }) => {
  for (const settings of [
    "'lamport'",
    "'lamport'; nodes = 2; check.rounds = 6",
    "'maekawa'; nodes = 4",
    "'carvalho-roucairol'; check.rounds = 3",
    "'ricart-agrawala'; check.rounds = 'endless'",
  ]) {
    const cost = await check(page, link(`algorithm = ${settings}`), []);
    report(settings, `${describe(cost)}, ${cost.states}`);
  }
});

test("one check through each interface", async ({ page, lab: _ }) => {
  const scenario = "algorithm = 'raymond'; nodes = 6; check.rounds = 2";
  for (const [name, address] of [
    ["the page", link(scenario)],
    ["an embed", link(scenario, "embed=1&panels=details&")],
    ["the one file", `mutexlab.html${link(scenario)}`],
  ])
    report(`Raymond's liveness in ${name}`, describe(await check(page, address, ["Safety", "Fairness"])));
});

test("each algorithm's default check", async ({ page, lab }) => {
  await page.goto("");
  const seconds = [];
  for (const name of await lab.field("Algorithm").locator("option").allInnerTexts()) {
    await page.goto("");
    if (name.includes("Python")) continue;
    await lab.choose("Algorithm", name);
    await lab.press("Check", "Check every order");
    seconds.push({ name, ...(await workerCost(lab.shown("check"))) });
  }
  // Chromium's throttling does not reach workers, so a slow processor has to be reckoned from these.
  for (const { name, seconds: time } of seconds) report(`Default check of ${name}`, `${time.toFixed(2)} s`);
});

test("the simulator against Python", async ({ page, lab: _ }) => {
  const python = Number(
    /([\d.]+) s/.exec(native(["python3", join(BASELINES, "heap_simulator.py"), "1000"]).output)?.[1],
  );
  report("Python, 1,000 Ricart-Agrawala nodes all asking", `${python.toFixed(2)} s`);
  for (const nodes of [1000, 3163]) {
    const ours = await compare(page, `only=ricart-agrawala&nodes=${nodes}`);
    report(
      `In the browser, ${nodes} nodes`,
      describe(ours) + (nodes === 1000 ? `: ${(python / ours.seconds).toFixed(1)}× faster` : ""),
    );
    report(
      `mutexlab compare, ${nodes} nodes`,
      describe(native([MUTEXLAB, "compare", "--algorithms", "ricart-agrawala", "--nodes", String(nodes)])),
    );
  }
  report(
    "Cost against N in the browser: slowest run, peak memory",
    describe(await compare(page, "part=nodes")),
  );
});

test("the command's other jobs", () => {
  const timed = (what: string, words: string[], input = "") =>
    report(`mutexlab ${words[0]}, ${what}`, describe(native([MUTEXLAB, ...words], input)));
  const everyone = (algorithm: string, nodes: number) =>
    `algorithm = '${algorithm}'\nnodes = ${nodes}\nrequest = [{ node = 'all' }]`;
  for (const nodes of [5, 1000]) timed(`${nodes} Lamport nodes`, ["run", "-"], everyone("lamport", nodes));
  for (const format of ["timeline", "csv", "shiviz"])
    timed(`${format} of 64 Lamport nodes`, ["export", "-", "--format", format], everyone("lamport", 64));
  const challenge = join(ROOT, "static/challenges/deadlock-in-six.toml");
  const solution = link(`steps = 'enter P1'\n${readFileSync(challenge, "utf8")}`);
  for (const students of [30, 3000]) {
    const rows = Array.from({ length: students }, (_, student) => `${student},${APP}${solution}`);
    timed(`${students} students`, ["grade", challenge, "-"], ["id,link", ...rows].join("\n"));
  }
  for (const count of [3000, 30_000]) {
    const steps = "tell P1 P2\n".repeat(count) + "deliver P1 P2\n".repeat(count);
    timed(`a backlog of ${count} by hand`, ["run", "-"], `algorithm = 'none'\nsteps = """${steps}"""`);
  }
});
