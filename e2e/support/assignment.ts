import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOT } from "./site";

export const HOMEWORK = readFileSync(join(ROOT, "tests/version-1/assignment/homework.toml"), "utf8");

/** A fragment. `view` may go on with further options. */
export function assignmentLink(view: string, text = HOMEWORK): string {
  return `#view=${view}&assignment=${deflateSync(text).toString("base64url")}`;
}

export function practiceLink(algorithm: string, ask: string, level: number, seed = 1): string {
  return `#view=practice&algorithm=${algorithm}&ask=${ask}&level=${level}&seed=${seed}`;
}
