import {
  Lab,
  download,
  drag,
  expect,
  filesToDrop,
  link,
  onLane,
  preset,
  tapLabel,
  test,
} from "../support/lab";

test("a scenario built by pointer alone shows the same timeline in a clean profile", async ({
  page,
  lab,
  browser,
}) => {
  await page.goto("");
  await lab.press("Add a node", "Edit scenario");
  for (const [node, time] of [
    ["P3", 1],
    ["P1", 2],
    ["P4", 2],
  ] as const) {
    const { x, y } = await onLane(page, node, time);
    await page.mouse.click(x, y);
  }
  await lab.press("Remove request 3", "Add a request");
  await lab.press(
    "Done",
    "Pause",
    "To the start",
    ...Array<string>(14).fill("Step"),
    "Enter P4",
    "Step",
    "Back",
  );
  await page.mouse.move(0, 0);
  const url = await lab.sharedLink();
  expect(url.length).toBeLessThan(1000);

  const other = new Lab(await (await browser.newContext()).newPage());
  await (other.root as typeof page).goto(url);
  await expect(other.shown("sentence")).toHaveText(await lab.shown("sentence").innerText());
  await expect.poll(() => other.shown("timeline").innerHTML()).toBe(await lab.shown("timeline").innerHTML());
});

test("a textbook exercise gets its answer as a table, and keeps its requests under another algorithm", async ({
  page,
  lab,
}) => {
  await page.goto("");
  await lab.press("New run", "Edit scenario", "Nodes");
  await lab.type("Name 2", "张三");
  await lab.type("Starting clock 1", 10);
  await lab.press("Requests", "Add a request", "Add a request");
  await lab.type("Requests at 2", 0.5);
  await lab.type("Exits after 2", 1);
  await expect(lab.shown("answer").locator("tbody tr")).toHaveText(["张三0.52.53.52", "P104.58.54.5"]);
  await lab.choose("Algorithm", "Coordinator");
  await expect(lab.shown("answer").locator("tbody tr")).toHaveText(["P10262", "张三0.5897.5"]);
  await lab.press("Timing", "Add a link");
  await lab.choose("To 1", "C");
  await lab.press("Requests");
  await expect(lab.shown("answer").locator("tbody tr").first()).toContainText("张三");
});

test("dragging a request on the timeline moves it", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'central'; request = [{ node = 'P2', at = 1 }]"));
  await lab.press("Edit scenario");
  await drag(page, await onLane(page, "P2", 1), await onLane(page, "P2", 3));
  await expect(lab.field("Requests at 1")).toHaveValue("3");
});

test("voting sets that do not intersect are flagged, and still run", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'maekawa'"));
  await lab.press("Edit scenario", "Nodes");
  await expect(lab.shown("findings")).toContainText("Every two sets share a voter.");
  await lab.field("P2 is in the set of P1").uncheck();
  await expect(lab.shown("findings")).toContainText("The sets of P1 and P2 share no voter");
  await lab.press("Matrix");
  await expect(lab.shown("stage")).toContainText("V1 ∩ V2 = ∅");
  await lab.press("Done", "Enter P1", "Enter P2");
  await lab.choose("Speed", "16×");
  await expect(lab.shown("max-concurrency")).toHaveText("2");
});

test("Raymond's tree is edited on the stage, and a cycle is refused", async ({ page, lab }) => {
  await page.goto(link("algorithm = 'raymond'"));
  await lab.press("Edit scenario", "Nodes");
  for (const node of ["P3", "P2"]) await tapLabel(page, "stage", node);
  await expect(lab.field("Toward the token 3")).toHaveValue("P2");
  await lab.choose("Toward the token 2", "P3");
  await expect(page.getByText("P3 reaches the token through P2, so that would make a cycle.")).toBeVisible();
  await expect(lab.field("Toward the token 2")).toHaveValue("P1");
});

test("text and forms keep in step, and a mistake loses neither the text nor the run", async ({
  page,
  lab,
}) => {
  await page.goto("");
  await lab.press("Edit scenario", "Text");
  await lab.field("Scenario text").fill("# mine\nalgorithm = 'lamport'\nnodes = 5\n");
  await expect(lab.field("Number of nodes")).toHaveValue("5");
  await lab.press("Add a node");
  await expect
    .poll(() => lab.typed("Scenario text"))
    .toBe("version = 1\n# mine\nalgorithm = 'lamport'\nnodes = 6\n");

  const wrong = "algorithm = 'lamport'\nnodse = 4";
  await lab.field("Scenario text").fill(wrong);
  await page.reload();
  await expect(lab.shown("text-status")).toContainText(
    'Line 2: There is no key "nodse" here. Did you mean "nodes"?',
  );
  await expect.poll(() => lab.typed("Scenario text")).toBe(wrong);
  await expect(lab.button("Enter P6")).toBeVisible();
});

test("files are opened, dropped and saved", async ({ page, lab }) => {
  await page.goto("");
  await lab.press("Open and save");
  const buffer = Buffer.from("\ufeffalgorithm = 'central'\r\nnodes = ['甲', '乙']\r\n", "utf16le");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "notepad.toml", mimeType: "text/plain", buffer });
  await lab.press("Pause", "Enter 乙", "Open and save");
  expect(String(await download(page, () => lab.press("Save as a file")))).toContain(
    'steps = """\nenter 乙\n"""',
  );
  await lab.press("Close");

  const dataTransfer = await filesToDrop(page, { "dropped.toml": [...Buffer.from(preset("raymond-seven"))] });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(lab.field("Algorithm")).toHaveValue("Raymond's tree");
});

test("titles and names stay text", async ({ page, lab }) => {
  await page.goto(
    link(
      `title = '<img src=x onerror=alert(1)>'; algorithm = 'central'; nodes = ['<i>&amp"', '**{$me}']; steps = 'enter **{$me}'`,
    ),
  );
  await expect(page.locator(".scenario-title")).toHaveText("<img src=x onerror=alert(1)>");
  await expect(lab.shown("stage")).toContainText('<i>&amp"');
  await expect(lab.shown("sentence")).toContainText("**{$me} requests the lock from C");
  await expect(page.locator("img, i")).toHaveCount(0);
});

test("an impossible stamp is refused with its reason, and the scenario opens whole in the editor", async ({
  page,
  lab,
}) => {
  await page.goto(
    link(
      "algorithm = 'lamport'; request = [{ node = 'P1', stamp = 8 }, { node = 'P2', at = 1.5, stamp = 5 }]",
    ),
  );
  await expect(lab.shown("low-stamp")).toContainText(
    "P2 cannot give its request the timestamp 5. Its clock already reads 9",
  );
  await lab.type("Requests at 2", 0.5);
  await expect(lab.shown("low-stamp")).toHaveCount(0);
  await expect(lab.shown("answer").locator("tbody tr").first()).toContainText("P2");
});

test("an exam's givens and a workload can be set in the forms, and outlast a reload", async ({
  page,
  lab,
}) => {
  await page.goto(link("algorithm = 'lamport'; request = [{ node = 'P1' }]"));
  await lab.choose("Algorithm", "Ricart-Agrawala (1981)");
  await lab.press("Edit scenario");
  await lab.type("Times 1", "3");
  await lab.type("Again after 1", "5-15");
  await lab.type("Exits after 1", "1-3");
  await lab.press("Nodes");
  await lab.choose("Starts in the critical section", "P3");
  await page.reload();
  await expect(lab.field("Algorithm").locator(":checked")).toHaveText("Ricart-Agrawala (1981)");
  await lab.press("Edit scenario", "Text");
  for (const line of [
    'variant = "paper"',
    'inside = "P3"',
    "repeat = 3",
    "think = [5, 15]",
    "hold = [1, 3]",
  ]) {
    await expect(page.locator(".cm-content")).toContainText(line);
  }
});

test("with a crash and a restart, the checker finds the coordinator letting two in", async ({
  page,
  lab,
}) => {
  await page.goto(
    link("algorithm = 'central'; nodes = 2; inside = 'P1'; check = { crashes = 1, restarts = 1 }"),
  );
  await lab.press("Check", "Check every order");
  await expect(lab.shown("check-safety")).toContainText("violated");
  await expect(lab.shown("concurrency")).toHaveText("2");
});
