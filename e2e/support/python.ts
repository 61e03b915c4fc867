// Programs for the tests and the benchmarks.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOT } from "./site";

export function source(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

export const RICART_AGRAWALA = source("tests/engine/ricart_agrawala.py");

export function scenarioOf(code: string, settings = ""): string {
  return `algorithm = 'python'\ncode = '''\n${code}'''\n${settings}`;
}

/** Unlike `link`, this leaves the text as it is. */
export function exactLink(scenario: string, options = ""): string {
  return `#${options}v1=${deflateSync(scenario).toString("base64url")}`;
}

/** A shipped challenge, with this program in place of the one that it starts with. */
export function attempt(challenge: string, code: string): string {
  return source(`static/challenges/${challenge}.toml`).replace(
    /code = '''[^]*?'''/,
    () => `code = '''\n${code}'''`,
  );
}
