import {
  test as base,
  expect,
  type FrameLocator,
  type JSHandle,
  type Locator,
  type Page,
} from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOT } from "./site";

export { expect };

/** A link's fragment. `; ` ends a line, so that a small scenario fits on one. */
export function link(scenario: string, options = ""): string {
  return `#${options}v1=${deflateSync(scenario.replaceAll("; ", "\n")).toString("base64url")}`;
}

export function preset(id: string): string {
  return readFileSync(join(ROOT, `static/scenarios/${id}.toml`), "utf8");
}

const IN_MENU: (string | RegExp)[] = ["Open and save", "Display"];

/** A playground, on its own page or in a frame. */
export class Lab {
  constructor(readonly root: Page | FrameLocator | Locator) {}

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true }).first();
  }

  field(name: string): Locator {
    return this.root.getByLabel(name, { exact: true }).first();
  }

  shown(id: string): Locator {
    return this.root.getByTestId(id);
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      if (IN_MENU.includes(name) && !(await this.button(name).isVisible())) await this.button("Menu").click();
      await this.button(name).click();
    }
  }

  async type(name: string, value: string | number): Promise<void> {
    await this.field(name).fill(String(value));
    await this.field(name).blur();
  }

  /** What an editor shows, which of a short text is all. */
  async typed(name: string): Promise<string> {
    return (await this.field(name).locator(".cm-line").allTextContents()).join("\n");
  }

  async choose(name: string, label: string): Promise<void> {
    await this.field(name).selectOption({ label });
  }

  async setUp(algorithm: string, nodes: number): Promise<void> {
    await this.choose("Algorithm", algorithm);
    await this.type("Number of nodes", nodes);
    await this.choose("Speed", "16×");
  }

  /** Opens an example of any algorithm. */
  async openExample(title: string): Promise<void> {
    await this.press("Examples");
    await this.field("Search all examples").fill(title);
    await this.press(new RegExp(`^${title}`));
  }

  async showTrueTime(): Promise<void> {
    await this.press("View");
    await this.field("True time").check();
    await this.press("Close");
  }

  async sharedLink(): Promise<string> {
    await this.press("Share");
    const url = await this.field("Link").inputValue();
    await this.press("Close");
    return url;
  }

  /** The product's main job: one entry among five Ricart-Agrawala nodes costs eight messages. */
  async doMainJob(): Promise<void> {
    await this.setUp("Ricart-Agrawala", 5);
    await this.press("Enter P2");
    await expect(this.shown("account")).toHaveText("11000");
    await expect(this.shown("messages-per-entry")).toHaveText("8");
    await expect(this.shown("max-concurrency")).toHaveText("1");
  }
}

function markAsVisited(): void {
  try {
    if (!location.hash.includes("embed=1")) localStorage.setItem("mutexlab.visited", "true");
  } catch {
    // Some tests block storage.
  }
}

/** Every test also fails on a panic or on any other error in the console. */
export const test = base.extend<{ lab: Lab; expectedErrors: RegExp | undefined; firstVisit: boolean }>({
  firstVisit: [false, { option: true }],
  expectedErrors: [undefined, { option: true }],
  lab: async ({ page, expectedErrors, firstVisit }, use) => {
    if (!firstVisit) await page.addInitScript(markAsVisited);
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    // The program starts after the page's load event.
    for (const method of ["goto", "reload"] as const) {
      const navigate = page[method].bind(page) as (url?: string) => Promise<null>;
      page[method] = async (url?: string) => {
        await navigate(url);
        await expect(page.locator("#loading")).toHaveCount(0);
        return null;
      };
    }
    await use(new Lab(page));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

export async function centreOf(locator: Locator): Promise<{ x: number; y: number }> {
  // A picture is redrawn whole, so what was found may be gone before it is measured.
  let box = await locator.boundingBox();
  while (!box) box = await locator.filter({ visible: true }).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Taps a label in a picture, which takes presses as a whole. */
export async function tapLabel(page: Page, picture: string, label: string): Promise<void> {
  const { x, y } = await centreOf(page.getByTestId(picture).getByText(label, { exact: true }).last());
  await page.mouse.click(x, y);
}

/** The point on a node's lane at a time that is marked on the axis. */
export async function onLane(page: Page, node: string, time: number): Promise<{ x: number; y: number }> {
  const { x } = await centreOf(page.getByTestId("timeline").getByText(String(time), { exact: true }).first());
  const { y } = await centreOf(page.getByRole("button", { name: `Actions for ${node}` }));
  return { x, y };
}

export async function drag(
  page: Page,
  from: { x: number; y: number },
  to: { x: number; y: number },
): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

export async function download(page: Page, start: () => Promise<void>): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFileSync(await file.path());
}

/** The bytes that the page has downloaded so far, as they were sent. */
export function bytesDownloaded(): number {
  const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return files.reduce((sum, file) => sum + (file as PerformanceResourceTiming).encodedBodySize, 0);
}

/** How many animation frames the page asks for in half a second. */
export function framesRequested(): Promise<number> {
  let count = 0;
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => (count++, request(callback));
  return new Promise((done) => setTimeout(() => done(count), 500));
}

/** What a `drop` event carries: each file's name, and its bytes. */
export function filesToDrop(page: Page, files: Record<string, number[]>): Promise<JSHandle<DataTransfer>> {
  return page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of Object.entries(files))
      transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, files);
}
