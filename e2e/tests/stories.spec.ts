// Lessons, a teacher's own lessons, captions and Present.

import type { Page } from "@playwright/test";
import { Lab, download, expect, link, preset, test } from "../support/lab";
import { APP, hostPage } from "../support/site";

const LESSON = "#view=lessons&lesson=";
const present = (page: Page) => page.locator(".beat[aria-current]");

test("Next plays one paragraph's events and waits, and Back undoes them", async ({ page, lab }) => {
  await page.goto(`${LESSON}lost-update&beat=4`);
  await expect(lab.shown("stage")).toContainText("HELD");
  await expect(lab.shown("timeline")).toHaveCount(0);
  await lab.press("Next");
  await expect(present(page)).toContainText("It writes the sum, 11,000");
  await expect(lab.shown("stage")).toContainText("Balance 11000");
  await lab.press("Back");
  await expect(lab.shown("stage")).toContainText("Balance 1000");
  const unlit = await lab.shown("stage").innerHTML();
  await page.locator(".mention", { hasText: "P2" }).first().hover();
  await expect.poll(() => lab.shown("stage").innerHTML()).not.toBe(unlit);
});

test("an unreadable answer costs nothing, and a wrong one gets its reason and its event", async ({
  page,
  lab,
}) => {
  await page.goto(`${LESSON}lost-update&part=2&beat=3`);
  await lab.type("Your answer", "no idea");
  await lab.press("Answer");
  await expect(lab.shown("prediction")).toContainText("number");
  await lab.type("Your answer", "$21,000");
  await lab.press("Answer");
  await expect(lab.shown("prediction")).toContainText("The right answer is: 11,000");
  await expect(lab.shown("prediction")).toContainText("a deposit is lost");
  await expect(lab.shown("stage")).toContainText("Balance 11000");
  await lab.press("Try it yourself");
  await expect(lab.field("Algorithm")).toHaveValue("No lock");
  await page.goBack();
  await page.reload();
  await expect(lab.field("Your answer")).toHaveValue("$21,000");
});

test("a half-typed answer outlasts a change of language, and any part or the path is a press away", async ({
  page,
  lab,
}) => {
  await page.goto(`${LESSON}lost-update&part=2&beat=3`);
  await lab.field("Your answer").fill("21,0");
  await lab.press("中文");
  await expect(lab.field("你的答案")).toHaveValue("21,0");
  await lab.press("English");
  await lab.choose("Go to a part", "Waiting for ever");
  await lab.press("Learn", "Continue");
  await expect(lab.shown("story").getByRole("heading")).toHaveText("Waiting for ever");
});

test("a task hands over the controls, and notices when it is done", async ({ page, lab }) => {
  await page.goto(`${LESSON}lost-update&part=5`);
  while (!(await lab.shown("task").count())) await lab.press("Next");
  await lab.press("Enter P1", "Enter P2", "Play");
  await lab.choose("Speed", "16×");
  await expect(lab.shown("task")).toContainText("You did it.");
  await lab.press("Start again");
  await expect(lab.shown("task")).toContainText("Your turn.");
  await expect(lab.button("Enter P1")).toBeVisible();
});

test("a lesson is done when its questions are answered, and the path continues where it was left", async ({
  page,
  lab,
}) => {
  await page.goto(`${LESSON}lost-update&part=9&beat=9`);
  await lab.press("Contents");
  await expect(page.locator(".path")).not.toContainText("✓ done");
  await lab.press("Continue");
  for (let question = 0; question < 4; question++) {
    await lab.press("Unanswered question");
    if (question === 0) await lab.field("Your answer").fill("1.1万");
    await present(page).getByRole("button").last().click();
    await expect(present(page).locator(".mark")).toBeVisible();
    await page.goto(`${LESSON}lost-update&part=9&beat=9`);
  }
  await lab.press("Contents");
  const progress = String(await download(page, () => lab.press("Export my progress")));
  expect(progress.match(/^lesson,.*,yes,/gm)).toEqual(["lesson,lost-update,The problem: a lost update,yes,"]);
  await lab.press("Continue");
  await expect(page).toHaveURL(/lesson=coordinator/);
});

test("released links and progress still lead to their place", async ({ page, lab }) => {
  await page.addInitScript(() => {
    localStorage.setItem("mutexlab.lesson.ring", "true");
  });
  await page.goto(`${LESSON}failures&page=4`);
  await expect(lab.shown("story").getByRole("heading")).toHaveText("Fencing tokens");
  await lab.press("Contents");
  await expect(page.locator(".path li.done h2")).toHaveText("A ring");
});

for (const [language, nextLesson] of [
  ["en", "Next lesson"],
  ["zh", "下一课"],
]) {
  test(`every beat of every lesson opens in ${language}`, async ({ page, lab }) => {
    await page.goto(`${LESSON}lost-update&lang=${language}`);
    for (let number = 1; number <= 13; number++) {
      await expect(page.locator(".lesson-place")).toContainText(String(number));
      const faults = await page.evaluate(async () => {
        const faults = [];
        for (let next; (next = document.querySelector<HTMLElement>("[data-name=next]"));) {
          next.click();
          await new Promise((done) => setTimeout(done));
          const hasPicture = document.querySelector(".figure-place[hidden], .figure-place :is(svg, table)");
          if (!document.querySelector(".beat[aria-current]") || !hasPicture) faults.push(location.hash);
        }
        return faults;
      });
      expect(faults).toEqual([]);
      if (number < 13) await lab.press(nextLesson);
    }
  });
}

test("a lesson prints as notes with still figures", async ({ page, lab }) => {
  await page.goto(`${LESSON}ring`);
  await expect(present(page)).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(lab.shown("notes").locator("figure svg").first()).toBeVisible();
  await expect(lab.shown("notes")).toContainText("Why it is safe");
  await expect(lab.button("Next")).toBeHidden();
});

test("a teacher's lesson survives a typo and a reload, and is shared as harmless text", async ({
  page,
  lab,
}) => {
  const words = "<img src=x onerror=alert(1)> ![far](https://example.org/a.png) P1 sends {{messages}}.";
  const source = `# Mine\n\n## One\n\n~~~scenario\nalgorithm = 'lamport'\n~~~\n\n${words}\n\n~~~play\nentr P1\n~~~\n`;
  await page.goto("#view=teach");
  await lab.press("Write a lesson");
  await lab.type("Lesson text", source);
  await expect(lab.shown("lesson-status")).toContainText("Line 12");
  await page.reload();
  await expect.poll(() => lab.typed("Lesson text")).toBe(source);
  await lab.type("Lesson text", source.replace("entr", "enter"));
  await expect(present(page)).toContainText("P1 sends 2.");
  expect(String(await download(page, () => lab.press("Save as a file")))).toContain("enter P1");
  await page.getByRole("region").getByRole("button", { name: "Share" }).click();
  const [url, embed] = [await lab.field("Link").inputValue(), await lab.field("Embed code").inputValue()];
  await lab.press("Close", "Teach");
  await page.goto("#view=teach");
  await expect(lab.shown("drafts").getByRole("listitem")).toHaveCount(1);
  await page.goto(url);
  await expect(present(page)).toHaveText("<img src=x onerror=alert(1)> far P1 sends 2.");
  await page.goto(hostPage("own-lesson", embed));
  await expect(new Lab(page.frameLocator("iframe")).shown("story")).toContainText("P1 sends 2.");
});

test("a lesson can be embedded", async ({ page, lab: _ }) => {
  await page.goto(
    hostPage("lesson", `<iframe src="${APP}${LESSON}ring&embed=1" width="1100" height="640"></iframe>`),
  );
  const embed = new Lab(page.frameLocator("iframe"));
  await expect(embed.shown("stage")).toContainText("P1");
  await expect(embed.root.getByRole("link", { name: "Try it yourself" })).toBeVisible();
});

test("a lecture on Maekawa's deadlock is captioned, shared, embedded and presented", async ({
  page,
  lab,
}) => {
  const captions = ["P1 requests.", "So do the others.", "P2 has voted.", "So has P3.", "Nobody can enter."];
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(link(preset("basic-deadlock"), "autoplay=0&"));
  await expect(lab.shown("stage")).toBeVisible();
  await page.keyboard.press("Home");
  for (const [index, caption] of captions.entries()) {
    if (index === 0) await lab.press("Menu");
    await lab.press("Add a caption here");
    await page.getByRole("textbox", { name: "Caption" }).fill(caption);
    await lab.press("Done", "Step");
    if (index === 1) await lab.press("Step");
    await expect(lab.shown("captions")).toContainText(caption);
  }
  await lab.press("Edit");
  await expect(page.getByRole("textbox", { name: "Caption" })).toHaveValue(captions[4]);
  captions[4] = "Nobody can ever enter.";
  await page.getByRole("textbox", { name: "Caption" }).fill(captions[4]);
  await page.reload();
  await expect(lab.shown("captions")).toContainText(captions[4]);
  const url = await lab.sharedLink();
  await lab.press("Share", "Embed");
  await page.goto(hostPage("lecture", await lab.field("Embed code").inputValue()));
  const embed = new Lab(page.frameLocator("iframe"));
  await embed.press("Next", "Next");
  await expect(embed.root.locator(".beat[aria-current]")).toHaveText(captions[1]);

  await page.goto(url);
  await lab.press("Present");
  await expect(lab.shown("slide")).toHaveText("Worst case: deadlock");
  for (const caption of captions) {
    await page.keyboard.press("PageDown");
    await expect(lab.shown("slide")).toHaveText(caption);
  }
  const size = await lab.shown("slide").evaluate((slide) => parseFloat(getComputedStyle(slide).fontSize));
  expect(size).toBeGreaterThanOrEqual(28);
  await page.keyboard.press("PageUp");
  await lab.field('Stop on "What happens next?"').check();
  await page.keyboard.press("PageDown");
  await expect(lab.shown("slide")).toHaveText("What happens next?");
  await page.keyboard.press("PageDown");
  await expect(lab.shown("slide")).toHaveText(captions[4]);
});
