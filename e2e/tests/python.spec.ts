// Programs in Python: writing, running, checking, handing in, and code from strangers.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Lab, download, expect, filesToDrop, link, test } from "../support/lab";
import { RICART_AGRAWALA, attempt, exactLink, scenarioOf, source } from "../support/python";
import { APP, ROOT } from "../support/site";

const NO_TIE_BREAK = RICART_AGRAWALA.replace("(self.stamp, me) < (stamp, sender)", "self.stamp < stamp");
const K_HOLDERS = source("static/challenges/k-holders.toml");

async function write(lab: Lab, code: string): Promise<void> {
  await lab.field("Python program").fill(code);
}

test("a pasted program is played and checked, and without its tie-break lets two in", async ({
  page,
  lab,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(link("algorithm = 'central'; nodes = 2"));
  await lab.press("Check", "Check every order");
  await expect(lab.shown("check-safety")).toContainText("holds");
  expect(requests.filter((url) => url.includes("python"))).toEqual([]);

  await lab.choose("Algorithm", "Your own, in Python");
  await write(lab, RICART_AGRAWALA);
  await lab.press("Done", "Code");
  await lab.choose("Speed", "16×");
  await lab.press("Enter P2");
  await expect(lab.shown("account")).toHaveText("11000");
  await expect(lab.shown("messages-per-entry")).toHaveText("2");
  await expect(page.locator("[aria-current=step]").first()).toContainText("def release(self):");

  await lab.press("Edit in Python");
  await page.locator(".editor").getByRole("button", { name: "Check" }).click();
  await expect(lab.shown("check-liveness")).toContainText("holds");
  await lab.press("Edit in Python");
  await write(lab, NO_TIE_BREAK);
  await page.locator(".editor").getByRole("button", { name: "Check" }).click();
  await expect(lab.shown("check-safety")).toContainText("6 steps");
  await expect(lab.shown("concurrency")).toHaveText("2");
  expect(requests.filter((url) => url.endsWith("python.wasm"))).toHaveLength(1);
});

test("typing keeps the run through a mistake, and code has undo, a link and a file", async ({
  page,
  lab,
}) => {
  await page.goto(
    link("algorithm = 'lamport'; network.manual = true; steps = ['enter P1', 'deliver P1 P2']"),
  );
  await lab.press("Edit in Python");
  await expect(lab.shown("program-status")).toContainText("P2 receives REQUEST(timestamp=1)");
  await page.getByText("self.add_request(timestamp, sender)", { exact: true }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\ndel self.queue");
  await expect(lab.shown("program-status")).toContainText("Line 19: This Python has no del.");
  await expect(page.locator(".cm-wrong")).toHaveText("        del self.queue");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("print('hello', me)");
  await expect(lab.shown("program-status")).toContainText('P2 prints "hello 2');

  const code = String(await download(page, () => lab.press("Save as .py")));
  expect(code.replace("        print('hello', me)\n", "")).toBe(source("static/programs/lamport.py"));
  await lab.field("Python program").press("Control+z");
  await expect(lab.field("Python program")).not.toContainText("hello");
  await page.keyboard.press("Control+Shift+z");
  await page.reload();
  await expect(lab.shown("sentence")).toContainText('P2 prints "hello 2');

  await page.goto("about:blank");
  await page.goto("");
  await page.dispatchEvent("header", "drop", {
    dataTransfer: await filesToDrop(page, { "mine.py": [...Buffer.from(code)] }),
  });
  await expect(page.locator(".code")).toContainText("print('hello', me)");
});

test("Back and Recent work reach a program before the interpreter has come", async ({ page, lab }) => {
  await page.goto(exactLink(scenarioOf(RICART_AGRAWALA, "title = 'Mine'")));
  await lab.press("Enter P1");
  await lab.choose("Algorithm", "Lamport");
  await expect(page.getByText("This change removed: the program")).toBeVisible();
  await page.reload();
  await page.goBack();
  await expect(page.locator(".code")).toContainText("self.replies");
  await page.goForward();
  await page.reload();
  await lab.press("Open and save", /^Mine · Your own/);
  await expect(page.locator(".code")).toContainText("self.replies");
});

test.describe("without the interpreter", () => {
  test.use({ expectedErrors: /Failed to/ });

  test("a link waits for another try, and Edit in Python can be given up", async ({ page, lab }) => {
    await page.route(/python\.wasm/, (route) => route.abort());
    await page.goto(link("algorithm = 'raymond'; steps = 'enter P2'"));
    await lab.press("Edit in Python");
    await expect(page.getByRole("dialog")).toContainText("could not be downloaded");
    await lab.press("Close");
    await expect(lab.shown("sentence")).toContainText("P2");
    await page.goto("about:blank");
    await page.goto(exactLink(scenarioOf(RICART_AGRAWALA, "steps = 'enter P3'")));
    await expect(lab.button("Try again")).toBeVisible();
    await page.unrouteAll();
    await lab.press("Try again");
    await expect(lab.shown("sentence")).toContainText("P3 requests");
  });
});

for (const [body, words] of [
  ["while True: pass", "line 3. It was still running"],
  ["send(me, 'PING')", "kept sending itself"],
  ["self.request()", "line 3. Its calls are nested"],
  ["items = [0] * 10**9", "line 3. It needs more than 1 MB"],
  ["sum(range(10**12))", "line 3. It was still running"],
  ["a = b = []\n        for _ in range(60): a, b = [a, a], [b, b]\n        a == b", "had to be stopped"],
  ["self.a = []\n        for _ in range(60): self.a = [self.a, self.a]", "had to be stopped"],
  ["print('<img src=x onerror=alert(1)>')", 'prints "<img src=x'],
]) {
  test(`the page outlives: ${body.replace(/\s+/g, " ")}`, async ({ page, lab }) => {
    const code = `class Node:\n    def request(self):\n        ${body}\n    def on_ping(self, sender):\n        send(me, 'PING')\n`;
    await page.goto(exactLink(scenarioOf(code, "steps = 'enter P1'")));
    await expect(lab.shown("sentence")).toContainText(words);
    await lab.press("Edit in Python");
    await write(lab, RICART_AGRAWALA);
    await expect(lab.shown("program-status")).toContainText("P1 exits");
  });
}

test("readers have a button, and share the critical section", async ({ page, lab }) => {
  await page.goto(
    exactLink(scenarioOf(source("static/programs/solutions/readers-and-writers.py"), "hold = 'manual'")),
  );
  await lab.choose("Speed", "16×");
  await lab.press("Read P1", "Read P2");
  await expect(lab.shown("stage")).toContainText("2 readers share it");
  await lab.press("Enter P3", "Exit P1", "Exit P2", "Exit P3");
  await expect(lab.shown("account")).toHaveText("11000");
});

test("a challenge shows each case and its failing run, and is graded as the command grades it", async ({
  page,
  lab,
}) => {
  await page.goto(exactLink(K_HOLDERS));
  await expect(lab.shown("standing")).toHaveText("Cases passed: 2 of 4.");
  await lab.press(/^Case 4: The most nodes/);
  await expect(lab.button("Enter P6")).toBeVisible();
  await lab.press("Edit the program");
  const solution = source("static/programs/solutions/k-holders.py");
  await write(lab, solution);
  await expect(lab.shown("standing")).toHaveText("Cases passed: 4 of 4.");
  await lab.press("Hand in");
  const handedIn = await lab.field("Link").inputValue();
  await lab.press("Close", "Learn");
  await expect(page.getByRole("listitem").filter({ hasText: "Admit k holders" }).last()).toContainText(
    "done",
  );

  const others = [
    solution.replace("< capacity", "<= capacity"),
    solution.replace("enter()", "while True: pass"),
    solution.replace(
      "self.queue.append(sender)",
      "self.queue.append(sender)\n        send(sender % len(nodes) + 1, 'REQUEST')",
    ),
    "class Node(:",
  ].map((code) => APP + exactLink(attempt("k-holders", code)));
  const list = ["id,link", ...[handedIn, ...others].map((url, id) => `${id},${url}`)].join("\n");
  await lab.press("Teach");
  const challenge = join(ROOT, "static/challenges/k-holders.toml");
  await lab.field("Your challenge (.toml)").setInputFiles(challenge);
  await lab
    .field("Class list with links (.csv or .xlsx)")
    .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(list) });
  await expect(lab.shown("grades").locator("tbody tr").first()).toContainText("0yesCases passed: 4 of 4.", {
    timeout: 30_000,
  });
  const command = execFileSync(join(ROOT, "target/debug/mutexlab"), ["grade", challenge, "-"], {
    input: list,
  });
  expect(String(await download(page, () => lab.press("Download CSV")))).toBe(String(command));
});

test("a challenge from the course reopens with the student's program", async ({ page, lab }) => {
  await page.goto("#view=lessons");
  await lab.press("Admit k holders", "Edit the program");
  await expect(lab.field("Algorithm").locator("option")).toHaveCount(1);
  await write(lab, source("static/programs/solutions/k-holders.py"));
  await expect(lab.shown("standing")).toHaveText("Cases passed: 4 of 4.");
  await page.goto("about:blank");
  await page.goto("#view=lessons");
  await lab.press("Admit k holders");
  await expect(lab.shown("standing")).toHaveText("Cases passed: 4 of 4.");
  await expect(lab.shown("sentence")).not.toContainText("admits only one");
  await lab.press("Edit the program", "Goal");
  await expect(lab.shown("hand-out")).toContainText("already passes every case");
});

test("a program outlasts a look at another algorithm, and a file dropped on it replaces it", async ({
  page,
  lab,
}) => {
  await page.goto(exactLink(scenarioOf(NO_TIE_BREAK)));
  await lab.choose("Algorithm", "Lamport");
  await page.reload();
  await lab.choose("Algorithm", "Your own, in Python");
  await expect(lab.field("Python program")).toContainText("self.stamp < stamp");
  const dataTransfer = await filesToDrop(page, {
    "node.py": [...Buffer.from("class Node:\n    dropped = 1\n")],
  });
  await lab.field("Python program").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("main").getByText("dropped = 1")).toBeVisible();
  await expect(page.locator("main").getByText("self.stamp < stamp")).toHaveCount(0);
});

test("an instructor sets a programming task in the forms", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'maekawa-basic'"));
  await lab.press("Edit in Python", "Goal");
  await lab.choose("Goal", "Write a program");
  await lab.type("Task", "Cure the **deadlock**.");
  await lab.press("Remove a node", "Add this system as a case");
  const address = await lab.field("Link").inputValue();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(lab.shown("standing")).toHaveText("Cases passed: 0 of 2.");
  await lab.press("Task and cases");
  await expect(page.getByRole("dialog").locator("strong")).toHaveText("deadlock");
});

test("Compare measures the program beside the built-in algorithms", async ({ page, lab }) => {
  await page.goto(exactLink(scenarioOf(RICART_AGRAWALA)));
  await lab.press("Compare");
  await expect(lab.shown("figures").locator("tr").last()).toContainText("Your own, in Python408");
  await lab.press("Side by side");
  await page.reload();
  await expect(lab.shown("side").first()).toContainText("Your own, in Python");
});

for (const [name, address] of [
  ["an embed", exactLink(scenarioOf(NO_TIE_BREAK, "nodes = 2"), "embed=1&panels=readouts,details&")],
  ["the one file", `mutexlab.html${exactLink(scenarioOf(NO_TIE_BREAK, "nodes = 2"))}`],
]) {
  test(`${name} checks and edits a program`, async ({ page, lab }) => {
    await page.goto(address);
    await lab.press("Check", "Check every order");
    await expect(lab.shown("concurrency")).toHaveText("2");
    await lab.press("Edit in Python");
    await expect(lab.field("Python program")).toContainText("self.stamp < stamp");
  });
}
