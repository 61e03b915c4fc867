import { spawnSync } from "node:child_process";
import { join } from "node:path";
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
