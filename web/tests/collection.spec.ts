/** One person's cards and games, across missions, and Undo across screens. */

import { bestRate, expect, small, stored, test } from "./bench";

const OLD = JSON.parse(stored(1));
const MOVE = "figures.purifier.move";

test("cards are typed once, and a saved mission plays alike", async ({ bench, page }) => {
  await bench.pick("Relic");
  await bench.go("Cards");
  await bench.control(MOVE).fill("6");
  await expect(bench.button("Undo")).toBeEnabled();

  await bench.open(small("chapel"));
  await bench.play();
  await bench.expectRate("now", bestRate(await bench.saved()));
  expect(await bench.saved()).toContain("move = 6");

  await bench.go("Cards");
  await page.getByText("This mission only", { exact: true }).click();
  await bench.control(MOVE).fill("3");
  await expect(bench.field(MOVE).getByTitle("This mission’s own value")).toBeVisible();
  await page.getByText("This mission’s own values (1)").click();
  await bench.button("Use my card").click();
  await expect(bench.control(MOVE)).toHaveValue("6");
});

test("a mission is duplicated, and a removed one comes back", async ({ bench, page }) => {
  await bench.pick("Chapel");
  await bench.home();
  for (const _ of [1, 2]) await bench.button("Duplicate").last().click();
  const names = page.locator(".missions .list a");
  await expect(names).toHaveText(["Copy of Chapel (2)", "Copy of Chapel", "Chapel"]);
  page.on("dialog", (dialog) => dialog.accept());
  await bench.button("Remove Chapel").click();
  await bench.button("Undo").click();
  await expect(names).toHaveCount(3);
});

test("Undo takes back the last thing, and a double click does one", async ({ bench, page }) => {
  await bench.pick("Chapel");
  await bench.go("Cards");
  await bench.control(MOVE).fill("6");
  await bench.go("My games");
  await bench.note("I lost", -3);
  await bench.button("I won").dblclick();
  await expect(page.getByText("2 games noted")).toBeVisible();
  await bench
    .button(/^Remove/)
    .first()
    .dblclick();
  await expect(page.getByText("1 game noted")).toBeVisible();

  for (const what of ["removing “Won at level 0”", "noting “Won", "noting “Lost at level -3”"]) {
    await page.keyboard.press("Control+z");
    await expect(bench.alert()).toContainText(`Undone: ${what}`);
  }
  await page.keyboard.press("Control+z");
  await expect(bench.alert()).toContainText(/Undone: the change to .*Purifier/);
  await expect(bench.control(MOVE)).toHaveValue("4");

  const cards = await page.locator(".card").count();
  page.on("dialog", (dialog) => dialog.accept());
  await bench.button("Remove Aberration").dblclick();
  await expect.poll(bench.saved).toContain("figures.aberration");
  await expect(page.locator(".card")).toHaveCount(cards - 1);
});

test("games follow the person, and advice follows the rules", async ({ bench, page }) => {
  await bench.inherit({ [`hybrid-balance:work:${OLD.id}`]: stored(1) });
  await page.getByRole("link", { name: OLD.title }).click();
  await bench.go("My games");
  for (const _ of [1, 2]) await bench.note("I won", 7);
  await expect(page.locator(".advice b")).toHaveText("+7");

  await bench.go("Mission");
  await bench.control("mission.rounds").fill("7");
  await bench.go("My games");
  await expect(page.getByText("they no longer hold")).toBeVisible();
  await expect(page.locator(".advice")).toBeHidden();
  await bench.play(/Find the levels/);
  await expect(page.getByText("still count are 0 of 5")).toBeVisible();
  await bench.button("Take the new levels").click();
  await expect(page.locator(".advice")).toContainText("follows from 5 games");
  await bench.button("Undo").click();
  await expect(bench.button("Take the new levels")).toBeVisible();
});
