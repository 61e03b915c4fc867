import { expect, test } from "../support/lab";

const PRESSES = Number(process.env.MONKEY_PRESSES ?? 250);

for (const [seed, width] of [
  [1, 1280],
  [2, 1280],
  [3, 390],
]) {
  test(`random presses from seed ${seed} cause no error`, async ({ page, lab }) => {
    test.slow();
    let state = seed + Number(process.env.MONKEY_SEED ?? 0);
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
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

async function useSomeControl([which, how]: number[]): Promise<void> {
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>("button, select, input:not([type=file])")].filter(
    (it) => it.checkVisibility(),
  );
  const control = controls[Math.floor(which * controls.length)];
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
  if (!control.matches("button, [type=checkbox]"))
    control.dispatchEvent(new Event("change", { bubbles: true }));
  await new Promise(requestAnimationFrame);
}
