import { HOMEWORK, assignmentLink } from "../support/assignment";
import { expect, test } from "../support/lab";

const PRESSES = Number(process.env.MONKEY_PRESSES ?? 250);

for (const [seed, width] of [
  [1, 1280],
  [2, 1280],
  [3, 390],
]) {
  test(`random presses from seed ${seed} cause no error`, async ({ page, lab }) => {
    test.slow();
    const random = seeded(seed);
    await page.setViewportSize({ width, height: 800 });
    await page.goto("");
    await lab.choose("Speed", "8×");
    for (let press = 0; press < PRESSES; press++) {
      const picture =
        random() < 0.15 &&
        (await page
          .locator(".picture")
          .nth(random() < 0.5 ? 0 : -1)
          .boundingBox({ timeout: 200 })
          .catch(() => null));
      if (picture)
        await page.mouse.click(picture.x + random() * picture.width, picture.y + random() * picture.height);
      else await page.evaluate(useSomeControl, [random(), random()]);
      await expect(page.locator("#failure")).toBeHidden({ timeout: 1000 });
    }
  });
}

for (const [view, fragment] of Object.entries({
  Practice: "#view=practice",
  "the builder": assignmentLink("builder"),
  "an assignment": assignmentLink("assignment", `solutions = true\n${HOMEWORK}`),
  "a lesson": "#view=lessons&lesson=deadlock",
  "the editor of lessons": "#view=write",
  Compare: "#view=compare",
})) {
  test(`random presses in ${view} cause no error`, async ({ page, lab: _ }) => {
    test.slow();
    const random = seeded(fragment.length);
    await page.addInitScript(() => (window.print = () => {}));
    await page.goto(fragment);
    for (let press = 0; press < PRESSES / 2; press++) {
      if (!page.url().includes(fragment.split("&")[0])) await page.goto(fragment);
      await page.evaluate(useSomeControl, [random(), random(), 1]);
      await expect(page.locator("#failure")).toBeHidden({ timeout: 1000 });
    }
  });
}

function seeded(seed: number): () => number {
  let state = seed + Number(process.env.MONKEY_SEED ?? 0);
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

async function useSomeControl([which, how, staysInView]: number[]): Promise<void> {
  const scope =
    document.querySelector("dialog[open]") ??
    (staysInView ? document.querySelector("main") : null) ??
    document;
  const controls = [
    ...scope.querySelectorAll<HTMLElement>("button, select, summary, input:not([type=file])"),
  ].filter((it) => it.checkVisibility());
  const control = controls.at(Math.floor(which * controls.length));
  if (!control) return;
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.floor(how * control.length);
  } else if (control instanceof HTMLInputElement && control.type !== "checkbox") {
    control.value =
      control.type === "range"
        ? String(how)
        : ["0", "2", "5", "7", "0.5", "-1", "", "名"][Math.floor(how * 8)];
    control.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    control.click();
  }
  if (!control.matches("button, summary, [type=checkbox]"))
    control.dispatchEvent(new Event("change", { bubbles: true }));
  await new Promise(requestAnimationFrame);
}
