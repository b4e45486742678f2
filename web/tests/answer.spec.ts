import { bestRate, commandLine, expect, small, test } from "./bench";

test("a try changes the mission only when it is kept", async ({ bench, page }) => {
  await bench.open(small("chapel"));
  await bench.control("reinforcements.pest").selectOption("0");
  await bench.button("Try these").click();
  const { variants } = commandLine("compare", small("chapel"), "--vary", "reinforcements.pest=0");
  const rates = variants.map(({ policies }: { policies: { griffon_win_rate: number }[] }) =>
    policies.map((one) => one.griffon_win_rate),
  );
  const best = rates[0].indexOf(Math.max(...rates[0]));
  const shown = [rates[0], rates.at(-1)].map((all) => `${Math.round(all[best] * 100)}%`);
  await expect(page.locator(".trials b")).toHaveText(shown.join(" → "));
  expect(await bench.saved()).toBe(small("chapel"));

  await bench.button("Keep").click();
  await expect.poll(bench.saved).toContain("pest = 0");
});

test("results outlast a reload and Stop, and go with an edit", async ({ bench, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  // So deep a look-ahead keeps the whole report from ending before it is stopped.
  const policies = `[run]\npolicies = ["cautious", "trained", "lookahead-1024"]`;
  await bench.open(small("chapel").replace("[run]", policies));
  await bench.play();
  await expect(page.locator(".report .answer")).toBeInViewport();
  const report = await bench.archive();
  await bench.button("Play the whole report").click();
  await expect(page.locator(".progress")).toContainText("look-ahead");
  await bench.button("Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await page.reload();
  expect(await bench.archive()).toEqual(report);

  await bench.go("Mission");
  await bench.control("mission.rounds").fill("4");
  await bench.go("Answer");
  await expect(page.locator(".gauge li")).toContainText("6 → 4");
  await expect(bench.button("Play aid")).toBeHidden();
  await bench.button("Undo").click();
  await bench.go("Answer");
  const zip = await bench.download("Save the report");
  await bench.home();
  await bench.offer("report.zip", zip);
  expect(await bench.saved()).toBe(report["scenario.toml"]);
});

test("replays, the play aid and the post open in place", async ({ bench, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await bench.open(small("chapel"));
  await bench.play();
  const frame = page.frameLocator("iframe");

  await page.locator(".report a[href^=replays]").first().click();
  const before = await frame.locator("#count").textContent();
  await frame.locator("#slider").press("End");
  await expect(frame.locator("#count")).not.toHaveText(before ?? "");
  await frame.locator("a[href*='index.html']").first().click();
  await expect(page.locator("dialog")).toBeHidden();

  await bench.button("Play aid").click();
  await expect(frame.locator("h1").first()).toContainText("Chapel");
  const printing = frame.locator("body").evaluate((body) => {
    window.print = () => body.classList.add("printed");
  });
  await printing.then(() => bench.button("Print").click());
  await expect(frame.locator("body")).toHaveClass(/printed/);
  await page.keyboard.press("Escape");

  await bench.button("Forum post").click();
  await bench.button("Copy").click();
  await expect(page.getByText("Copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await bench.button("Close").click();
  expect(copied).toBe((await bench.archive())["post.txt"]);
});

test("My games starts at the report's level, and moves by its score", async ({ bench, page }) => {
  await bench.open(small("chapel"));
  await bench.play();
  const told = await page.locator(".report header").innerText();
  const start = Number(/Start at level (\S+):/.exec(told)?.[1]);
  const advised = async () => Number(await page.locator(".advice b").innerText());
  await bench.go("My games");
  await expect.poll(advised).toBe(start);
  for (const result of ["I won", "I lost", "I won", "I won"]) await bench.note(result, start);
  await page.reload();
  await expect(page.getByText("4 games noted")).toBeVisible();
  await expect.poll(advised).toBe(start + 1);
});

test("a crashed worker is told, and replaced", async ({ bench, page }) => {
  await bench.open(small("chapel"));
  await expect(bench.button(/Play the games/)).toBeEnabled();
  // Only the worker that plays tells of its progress.
  for (const worker of page.workers()) {
    await worker.evaluate("listener.progress = () => { throw new Error('out of memory') }; 0");
  }
  await bench.button(/Play the games/).click();
  await expect(page.getByRole("alert")).toContainText(/crashed.*out of memory/);

  await bench.button("Play again").click();
  await bench.expectRate("now", bestRate(small("chapel")));
});
