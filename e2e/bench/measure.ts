import type { Locator, Page } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { Lab, expect } from "../support/lab";
import { ROOT } from "../support/site";

export const BASELINES = join(ROOT, "benches/baselines");
export const BUILT = join(ROOT, "target/baselines");

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** Wall time and peak memory of a whole native process, from GNU time. */
export function native(command: string[], input = ""): Cost & { output: string } {
  const { stdout, stderr, error, status } = spawnSync("/usr/bin/time", ["-f", "%e %M", ...command], {
    input,
    encoding: "utf8",
    cwd: BUILT,
    maxBuffer: 1e9,
  });
  if (error) throw error;
  if (status === 2) throw new Error(stderr);
  const [seconds, kilobytes] = (stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
  return { seconds, megabytes: (kilobytes * 1024) / 1e6, output: stdout };
}

export function describe({ seconds, megabytes }: Cost): string {
  return `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
}

export function report(what: string, figure: string): void {
  console.log(`${what.padEnd(64)} ${figure}`);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export const MUTEXLAB = join(ROOT, "target/release/mutexlab");
export const LONG = { timeout: 700_000 };

export async function workerCost(status: Locator): Promise<Cost> {
  await expect(status).toHaveAttribute("data-bytes", /\d/, LONG);
  await expect(status).toHaveAttribute("aria-busy", "false", LONG);
  return {
    seconds: Number(await status.getAttribute("data-seconds")),
    megabytes: Number(await status.getAttribute("data-bytes")) / 1e6,
  };
}

export async function check(
  page: Page,
  address: string,
  skipped: string[],
): Promise<Cost & { states: string }> {
  const lab = new Lab(page);
  await page.goto("about:blank");
  await page.goto(address);
  await lab.press("Check");
  for (const property of skipped) await lab.field(property).uncheck();
  await lab.choose("Time limit", "600 s");
  await lab.choose("Memory limit", "2000 MB");
  await lab.press("Check every order");
  const cost = await workerCost(lab.shown("check"));
  return { ...cost, states: /[\d,]+ states/.exec(await lab.shown("check").innerText())?.[0] ?? "violated" };
}
