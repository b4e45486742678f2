import type { Page } from "@playwright/test";
import { test as base, DESK, expect, open, PHONE, written } from "./desk";

const test = base.extend<{ file: string }>({
  file: [
    async ({ page }, use) => {
      const file = `${written("replay relic --game 2 --policy balanced")}/index.html`;
      await open(page, file, DESK);
      await use(file);
    },
    { auto: true },
  ],
});

/** Counts from 0. */
const step = (page: Page) =>
  page
    .locator("#log li")
    .evaluateAll((lines) => lines.findIndex((line) => line.matches(".current")));

/** The distinct values that a function gives over all the steps. */
const atEachStep = (page: Page, look: () => unknown[]) =>
  page.evaluate<unknown[]>(
    `[...new Set([...document.querySelectorAll("#log li")].flatMap((line) => (line.click(), (${look})())))].sort()`,
  );

test("keys step through a replay", async ({ page }) => {
  // The rulers move with the scrolling, which is the reader's own.
  const board = async () => (await page.innerHTML("#board")).replace(/ transform="[^"]*"/g, "");
  const shown = async () => [await board(), await page.textContent("#tasks")];
  const [start, now] = [await shown(), page.locator("#now")];
  await page.keyboard.press("ArrowRight");
  expect(await step(page)).toBe(1);
  await page.keyboard.press("Shift+ArrowRight");
  await expect(now).toContainText(" activates at ");
  for (const [key, round] of [
    ["PageDown", 2],
    ["PageDown", 3],
    ["PageUp", 2],
  ] as const) {
    await page.keyboard.press(key);
    await expect(now).toHaveText(`Round ${round}`);
  }
  await page.click("#next-round");
  await expect(page.locator("#status")).toHaveText(/^Round 3 of /);
  await page.keyboard.press("End");
  await expect(now).toHaveText(/^The Griffons /);
  expect((await shown()).filter((part) => start.includes(part))).toEqual([]);
  await page.keyboard.press("Home");
  expect(await shown()).toEqual(start);
});

test("Space plays a replay, and any step by hand pauses it", async ({ page, file }) => {
  await page.clock.install({ time: 0 });
  await open(page, file, DESK);
  await page.clock.pauseAt(3_600_000);
  const play = page.locator("#play");
  const plays = async () => {
    const before = await step(page);
    await page.clock.runFor(1000);
    return (await step(page)) !== before;
  };
  await page.keyboard.press("Space");
  expect([await plays(), await play.textContent()]).toEqual([true, "Pause"]);
  await page.keyboard.press("Space");
  expect([await plays(), await step(page)]).toEqual([false, 1]);
  for (const id of "next previous later earlier next-round previous-round first last".split(" ")) {
    await play.click();
    await page.click(`#${id}`);
    expect([await plays(), await play.textContent()], id).toEqual([false, "Play"]);
  }
  await play.click();
  expect([await step(page), await plays()], "from the end it starts again").toEqual([0, true]);
  await page.keyboard.press("ArrowRight");
  expect(await plays()).toBe(false);
});

test("a control of a replay keeps its own keys", async ({ page }) => {
  await page.click("#next");
  await page.keyboard.press("Space");
  expect([await step(page), await page.textContent("#play")]).toEqual([2, "Play"]);
  await page.locator("summary").first().focus();
  for (const key of ["Home", "Space"]) await page.keyboard.press(key);
  expect(await step(page)).toBe(2);
  await expect(page.locator("details").first()).toHaveAttribute("open");
});

test("the chances of a replay lead to their rounds", async ({ page }) => {
  const rounds = await page.locator(".step-round").count();
  await expect(page.locator("#chances a")).toHaveCount(rounds + 1);
  await page.click("#chances a:nth-child(3)");
  await expect(page.locator("#now")).toHaveText("Round 2");
  const turn = /round (\d+): (.+) That round/.exec(await page.innerText("#turning-point"));
  await page.click("#turning-point");
  await expect(page.locator("#now")).toHaveText(turn?.[2] ?? "none");
  await expect(page.locator("#status")).toContainText(`Round ${turn?.[1]} of`);
});

test("the address keeps the step of a replay", async ({ page, file }) => {
  for (const _ of [1, 2]) await page.keyboard.press("PageDown");
  const [reached, last] = [await step(page), (await page.locator("#log li").count()) - 1];
  const address = `#step-${reached + 1}`;
  expect(await page.evaluate(() => location.hash)).toBe(address);
  for (const [mark, wanted] of Object.entries({
    [address]: reached,
    "#step-99999": last,
    "#x": 0,
  })) {
    await open(page, file, DESK, mark);
    expect(await step(page), mark).toBe(wanted);
  }
});

test("all of a replay is drawn, and its legend explains it", async ({ page }) => {
  const lines = () =>
    [...document.querySelectorAll("#board polyline")].map((one) => one.classList[0]);
  expect(await atEachStep(page, lines)).toEqual(["blow", "path"]);
  const drawn = await atEachStep(page, () =>
    [...document.querySelectorAll("#board use")].map((one) => one.getAttribute("href")),
  );
  expect(drawn).toEqual(["#closed-door", "#item", "#locked-door", "#objective", "#open-door"]);
  for (const symbol of drawn)
    await expect(page.locator(`.legend [href="${symbol}"]`)).toHaveCount(1);
  const twins = () =>
    [...document.querySelectorAll("#board .badge")]
      .map((one) => one.textContent?.toLowerCase())
      .filter((one, at, all) => all.indexOf(one) !== at);
  expect(await atEachStep(page, twins)).toEqual([]);
});

test("a phone follows the action of a replay", async ({ page, file }) => {
  await open(page, file, PHONE);
  const view = page.locator("#view");
  const [board, log] = [await view.boundingBox(), await page.locator("#log").boundingBox()];
  expect(board && log && log.y + log.height - board.y, "board, key and log").toBeLessThan(800);
  const inSight = () =>
    [...document.querySelectorAll("#board .halo")].map((halo) => {
      const own = halo.getBoundingClientRect();
      const view = halo.closest("#view")?.getBoundingClientRect() ?? new DOMRect();
      const [x, y] = [own.x + own.width / 2, own.y + own.height / 2];
      return view.left < x && x < view.right && view.top < y && y < view.bottom;
    });
  expect(await atEachStep(page, inSight)).toEqual([true]);
  const roundsWithoutAGriffon = await view.evaluate((frame) =>
    [...document.querySelectorAll<HTMLElement>("#log .step-round")].filter((round) => {
      frame.scrollTo(9999, 0);
      round.click();
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      return ![...frame.querySelectorAll(".griffon")]
        .map((one) => one.getBoundingClientRect())
        .some(
          (own) => left < own.left && own.right < right && top < own.top && own.bottom < bottom,
        );
    }),
  );
  expect(roundsWithoutAGriffon).toEqual([]);
  const scrolls = () => view.evaluate((frame) => frame.scrollWidth > frame.clientWidth);
  expect(await scrolls()).toBe(true);
  await page.click("#whole");
  expect(await scrolls()).toBe(false);
  const figures = await view.locator(".griffon, .scorpion").count();
  await expect(view.locator(".badge")).toHaveCount(figures);
  await expect(view.locator(".mark")).not.toHaveCount(0);
});
