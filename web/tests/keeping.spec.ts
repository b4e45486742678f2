/** Nothing is lost. */

import { readFileSync } from "node:fs";
import { Bench, expect, small, test } from "./bench";

const STORED = readFileSync(new URL("data/stored-1.json", import.meta.url), "utf8");
const PEST = "figures.pest.move";

async function change(bench: Bench, move: string) {
  await bench.go("Cards");
  await bench.control(PEST).fill(move);
  await expect.poll(bench.saved).toContain(`move = ${move}`);
}

test("work survives a reload, and opening another mission keeps both", async ({ bench, page }) => {
  await bench.pick("Chapel");
  await change(bench, "9");
  await page.reload();
  await expect(bench.control(PEST)).toHaveValue("9");

  await bench.pick("Chapel");
  expect(await bench.saved()).not.toContain("move = 9");
  await page.getByRole("link", { name: "Missions" }).click();
  await page.getByRole("link", { name: "Chapel" }).nth(1).click();
  expect(await bench.saved()).toContain("move = 9");
});

test("a second tab follows, and a change that it missed is kept", async ({
  bench,
  page,
  context,
}) => {
  await bench.pick("Chapel");
  const second = new Bench(await context.newPage(), page.url());
  await second.page.goto(second.address);
  await change(second, "9");
  await expect.poll(bench.saved).toContain("move = 9");

  // A tab hears nothing of its own writes, as a frozen one hears nothing of another's.
  await page.evaluate(() => {
    for (const [key, work] of Object.entries(localStorage)) {
      localStorage.setItem(key, work.replace("move = 9", "move = 8"));
    }
  });
  await change(bench, "7");
  await expect(page.getByRole("alert")).toContainText("Both versions are kept");
  const stored = await page.evaluate(() => Object.values(localStorage).join());
  expect(stored.match(/move = \d/g)?.sort()).toEqual(["move = 7", "move = 8"]);
});

for (const [how, script] of Object.entries({
  refused: "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })",
  full: "for (let size = 1 << 23; size; size >>= 1) try { localStorage[size] = 'x'.repeat(size) } catch {}",
})) {
  test(`where storage is ${how}, the page says so and goes on`, async ({ bench, page }) => {
    await page.addInitScript(script);
    await bench.pick("Chapel");
    await change(bench, "9");
    await expect(page.getByRole("alert")).toContainText("storage is full or refused");
  });
}

test("what version 1 stored opens whole, and a later one is left alone", async ({
  bench,
  page,
}) => {
  const [work, later] = [JSON.parse(STORED), '{"version":2}'];
  await page.goto(bench.address);
  const stored = { [`hybrid-balance:work:${work.id}`]: STORED, "hybrid-balance:work:2": later };
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot be read");

  await page.getByRole("link", { name: work.title }).click();
  expect(await bench.archive("Save")).toEqual(work.sources.texts);
  await bench.go("My games");
  await expect(page.getByText("3 games noted")).toBeVisible();
  await expect(page.locator(".advice p")).toContainText("Play at level");
  await expect(page.getByText("not counted")).toBeHidden();
  expect(await page.evaluate(() => localStorage.getItem("hybrid-balance:work:2"))).toBe(later);
});

test("a file that is no scenario, or too large, is refused", async ({ bench, page }) => {
  await page.goto(bench.address);
  const refusals: [string, string | Buffer, RegExp][] = [
    ["photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), /not plain text/],
    ["large.toml", "#".repeat(3_000_000), /1 MiB/],
    ["Cargo.toml", "[package]\nname = 'x'\n", /no scenario.*package/],
  ];
  for (const [name, content, why] of refusals) {
    await bench.offer(name, content);
    await expect(page.getByRole("alert")).toContainText(why);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await bench.button("Open it to mend it").click();
  await expect(page.locator(".cm-content")).toContainText("[package]");
});

test("a missing include is asked for, in any encoding", async ({ bench, page }) => {
  const text = small("chapel").replace('"chapel"', '["chapel", "box/cards.toml"]');
  const cards = '[figures.pest]\nname = "Écorché"\n';
  await bench.open(Buffer.from(`\ufeff${text}`, "utf16le"));
  await expect(page.getByText("Choose the file box/cards.toml")).toBeVisible();
  await bench.offer("cards.toml", Buffer.from(cards, "latin1"));

  await expect(bench.field("reinforcements.pest")).toContainText("Écorché");
  expect(await bench.archive("Save")).toEqual({ "mine.toml": text, "box/cards.toml": cards });
});
