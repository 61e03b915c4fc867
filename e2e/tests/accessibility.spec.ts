import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, link, preset, test } from "../support/lab";

async function audit(page: Page, view: string): Promise<void> {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).exclude(".preview").analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${view}: ${id}: ${html}`)),
    )
    .toEqual([]);
}

const BUSY =
  "algorithm = 'maekawa'; mistake = 'steal-vote'; nodes = 4; steps = '''; enter P4; wait 3; enter P1; wait 2; enter P2; crash P3; '''; request = [{ node = 'P1', at = 30 }]; network.link = [{ from = 'P2', to = 'P3', latency = 2 }]";

/** Each tour is a row of presses, with a new view after each. */
const TOURS = [
  ["State", "Log", "Network", "Why is P2 waiting?", "Close", "Check", "Check every order"],
  [/^Messages per entry/, "Close", /^Delays/, /^Account/, "Close", /^Safety/, "Close", "1 mistake"],
  ["Teach", "Write a lesson", "Next", "Next", "P2", "Present", "Close", "Format"],
  ["Learn", "Voting sets", "Next", "Contents", "Count the messages", "Hint", "Edit scenario", "Goal"],
  ["Practice", "Show the solution"],
  [
    "Teach",
    "New assignment",
    "Add a generated question",
    "Give out",
    "Grade",
    "Try it with a simulated class",
    "s0012",
  ],
  ["Compare", "Side by side", "Cost against load", "Which to choose"],
  ["Edit scenario", "Nodes", "Timing", "Text"],
  ["Edit in Python", "Reference", "Close", "Goal", "Done", "Check"],
  ["Learn", "Let readers share", "Task and cases", "Close", "Edit the program"],
  ["Help", "Terms", "Keys", "Scenario files", "Python", "Third-party notices", "Teach"],
  [
    "View",
    "Close",
    "Display",
    "Close",
    "Examples",
    "Close",
    "Open and save",
    "Close",
    "Share",
    "Embed",
    "Export",
  ],
];

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    for (const tour of TOURS) {
      test(`axe finds nothing from ${String(tour[0])} to ${String(tour.at(-1))}`, async ({ page, lab }) => {
        await page.goto(link(BUSY));
        for (const name of tour) {
          await lab.press(name);
          if (name !== "Close") await audit(page, String(name));
        }
      });
    }

    test("axe finds nothing at a violation, in a crowd, in an embed or on a phone", async ({ page, lab }) => {
      for (const [width, height, fragment] of [
        [1280, 800, link(`steps = 'wait 2'\n${preset("basic-deadlock")}`)],
        [1280, 800, link("algorithm = 'raymond'; nodes = 64; steps = 'enter P9'")],
        [640, 400, link(BUSY, "embed=1&")],
        [360, 740, link(BUSY, "lang=zh&")],
      ] as const) {
        await page.goto("about:blank");
        await page.setViewportSize({ width, height });
        await page.goto(fragment);
        await expect(lab.shown("stage")).toContainText(/1/);
        await audit(page, `${width} wide`);
      }
    });
  });
}

test("the main job can be done by keyboard alone, and is announced", async ({ page, lab }) => {
  const tabTo = async (name: string) => {
    for (
      let presses = 0;
      !(await lab.button(name).evaluate((button) => button === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
    await expect(lab.button(name)).toHaveCSS("outline-style", "solid");
  };
  await page.goto("");
  await lab.choose("Speed", "1×");
  await lab.field("Algorithm").focus();
  await tabTo("Add a node");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await tabTo("Enter P2");
  await page.keyboard.press("Enter");
  await expect(lab.shown("announcer")).toHaveText("In the critical section: P2.");
  await expect(lab.button("Exit P2")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(lab.shown("messages-per-entry")).toHaveText("8");
  await page.keyboard.press("ArrowLeft");
  await expect(lab.shown("announcer")).toContainText("so P2 enters");
  await expect(lab.shown("stage").getByRole("img")).toHaveAccessibleName(/In the critical section: P2\./);
});

test("with reduced motion nothing starts by itself", async ({ page, lab }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(link(preset("ra-contention")));
  await expect(lab.button("Play")).toBeVisible();
  await expect(lab.shown("time")).toHaveText("t = 0");
});

test("large type enlarges the pictures too, and still fits a projector", async ({ page, lab }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(link("algorithm = 'central'; steps = 'enter P1'"));
  const height = async () =>
    (await lab.shown("timeline").getByText("REQUEST").last().boundingBox())?.height ?? 0;
  const before = await height();
  await lab.press("Display");
  await lab.field("Large type, for a projector").check();
  await lab.press("Close");
  await expect.poll(height).toBeGreaterThan(before * 1.15);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
});

test("the focus follows the keyboard into the editor and a lesson, and back", async ({ page, lab }) => {
  await page.goto("");
  for (const [name, next] of [
    ["Edit scenario", lab.button("Requests")],
    ["Done", lab.button("Edit scenario")],
    ["Learn", lab.button("Learn")],
    ["Maekawa's deadlock", page.getByText("Lesson 8 · Maekawa's deadlock")],
    ["Contents", lab.button("Continue")],
  ] as const) {
    await lab.button(name).press("Enter");
    await expect(next).toBeFocused();
  }
});
