import type { Page } from "@playwright/test";
import { type Bench, expect, small, stored, test } from "./bench";

/** One round, in which the Seneschal can walk to the objective. */
const ERRAND = `board.map = "G..*.........1"
forces = { griffon.seneschal = 1, scorpion.hybrid = 1 }
figures.hybrid = { move = 0, range = 0 }
mission.rounds = 1
tasks.get = { kind = "take", count = 1 }
training.games = 0`;

const ASKED = ".deeds, .card-answers, .ending";

async function start(bench: Bench, text: string, pace = "none") {
  await bench.open(text);
  await bench.go("Play");
  await bench.button("Start the game").click();
  await bench.page.getByLabel("Pace of the Scorpions").selectOption(pace);
  await bench.page.getByLabel("Pace of the Scorpions").blur();
}

/** Gives answers until the game is over, and says how many. */
async function playOut(page: Page, answer: (isOrder: boolean) => Promise<void>) {
  const told = page.locator(".beneath .lines li");
  for (let answers = 0; ; answers++) {
    const asked = await page.locator(ASKED).getAttribute("class");
    if (asked?.includes("ending")) return answers;
    const before = await told.count();
    await answer(asked === "deeds");
    await expect(told.nth(before)).toBeAttached();
  }
}

const noted = async (bench: Bench) => {
  await bench.go("My games");
  return bench.page.locator(".list li");
};

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("a whole game is played by touch, noted once and reviewed", async ({ bench, page }) => {
    await start(bench, small("chapel", "mission.rounds = 2"));
    await page.locator(".game-table").scrollIntoViewIfNeeded();
    const answers = await playOut(page, async (isOrder) => {
      if (isOrder) {
        const shaded = page.locator("#board :is(.near, .attack)");
        const paths = await shaded.evaluateAll((all) => all.map((one) => one.getAttribute("d")));
        const [, x, y] = [...paths.join("").matchAll(/M(\d+),(\d+)/g)].at(-1) ?? [];
        await page.locator("#board").tap({ position: { x: Number(x) + 14, y: Number(y) + 14 } });
      } else {
        // A second tap that comes sooner is taken for a slip.
        await page.waitForTimeout(600);
      }
      await page.locator(".desk .answer").first().tap();
    });
    expect(answers).toBeGreaterThan(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expect(bench.region("Review")).toContainText("1,000 imagined games");
    await page.reload();
    await expect(page.locator(".ending")).toBeVisible();
    await expect(await noted(bench)).toHaveText([/on screen/]);
  });
});

test("a whole game is played by keyboard, and survives a reload and an edit", async ({
  bench,
  page,
}) => {
  await start(bench, small("chapel"));
  const [log, aimed] = [page.locator(".beneath .lines"), page.locator(".desk h2")];
  await page.getByRole("checkbox", { name: /habit/ }).click();
  await expect(page.getByRole("checkbox", { name: /habit/ })).toBeChecked();
  await page.getByRole("checkbox", { name: /habit/ }).blur();
  for (const key of ["n", "ArrowRight"]) {
    const before = await aimed.innerText();
    await page.keyboard.press(key);
    await expect(aimed).not.toHaveText(before);
  }
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("1");
  await expect(log).toContainText("Order: ");
  await expect(page.locator(ASKED)).toBeVisible();

  const told = await log.innerText();
  await bench.go("Mission");
  await bench.control("mission.rounds").fill("1");
  await bench.go("Play");
  await page.reload();
  await expect(log).toHaveText(told, { useInnerText: true });
  await expect(page.locator(".standing")).toContainText("Round 1 of 6");
  await page.getByLabel("Pace of the Scorpions").selectOption("none");
  await page.getByLabel("Pace of the Scorpions").blur();
  await playOut(page, async (isOrder) => {
    expect(isOrder, "the habit plays the cards").toBe(true);
    await page.keyboard.press("Enter");
  });
  await expect(await noted(bench)).toHaveCount(1);
});

test("the review shows a thrown game beside the better order", async ({ bench, page }) => {
  await start(bench, ERRAND);
  await bench.button(/^Stand on guard/).click();
  await expect(page.locator(".lesson h3")).toHaveText(/Seneschal: about 100 points/);
  const captions = [/Stay at A1.* 0%/, /Move to D1.* 100%/];
  await expect(page.locator(".lesson figcaption")).toHaveText(captions);
  await expect(page.locator(".lesson .ghost")).toHaveCount(2);
});

test("a hint gives an order and a chance, and its game does not count", async ({ bench, page }) => {
  await start(bench, ERRAND);
  page.on("dialog", (dialog) => dialog.accept());
  await bench.button("Hint").click();
  await expect(page.locator(".desk .note")).toHaveText(/^Move to D1.*Chance of winning: 100%/);
  await page.locator(".desk .answer").click();
  await expect(page.locator(".ending")).toContainText(/Victory.*does not count/);
  await expect(bench.region("Review")).toContainText("found no order");
  await expect(await noted(bench)).toHaveText([/hint/]);
});

test("a game that no longer goes as it did is said so, and can be conceded", async ({
  bench,
  page,
}) => {
  await start(bench, ERRAND);
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage[key] = text.replace(/"check":\d+/, '"check":1');
    }
  });
  await page.reload();
  await expect(page.getByText(/cannot continue your game/)).toBeVisible();
  page.on("dialog", (dialog) => dialog.accept());
  await bench.button("Concede").click();
  await expect(await noted(bench)).toHaveText([/^Lost/]);
});

test("a game is played at the advised level, and its result moves that", async ({
  bench,
  page,
}) => {
  const { id, title } = JSON.parse(stored(1));
  await bench.inherit({ [`hybrid-balance:work:${id}`]: stored(1) });
  await page.getByRole("link", { name: title }).click();
  await bench.go("Play");
  const advised = page.getByLabel("Level played").locator(":checked");
  await expect(advised).toHaveText("Level +4 · advised");
  await bench.button("Start the game").click();
  await expect(bench.region("The game")).toBeVisible();
  const { levels } = JSON.parse(stored(1)).ladder;
  const { values } = levels.find(({ number }: { number: number }) => number === 4);
  const kept = await page.evaluate((key) => localStorage[key], `hybrid-balance:work:${id}`);
  expect(JSON.parse(kept).sitting.game.terms.level).toEqual(values);
  page.on("dialog", (dialog) => dialog.accept());
  await bench.button("Concede").click();
  await expect(advised).toHaveText(/^Level \+[0-3] · advised/);
});

test("the thinking opponent is played once it has trained", async ({ bench, page }) => {
  await bench.open(ERRAND.replace("training.games = 0", "training.games = 200"));
  await bench.go("Play");
  await page.getByRole("radio", { name: /thinking opponent/ }).check();
  await bench.button("Start the game").click();
  await bench.button(/^Stand on guard/).click();
  await expect(page.locator(".ending")).toContainText("Only solo games count");
  await expect(page.locator(".beneath .lines")).not.toContainText("Row ");
  await expect(await noted(bench)).toHaveText([/duel on screen/]);
});

test("the first screen leads to the licences of what the page bundles", async ({ bench, page }) => {
  await page.goto(bench.address);
  await page.getByText(/^Licences of/).click();
  for (const name of ["Bitstream", "== preact", "@codemirror/view", "nalgebra", "WHATWG"]) {
    await expect(page.locator(".licences pre")).toContainText(name);
  }
});
