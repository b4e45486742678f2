/** Nothing is lost. `firefox.spec.ts` has the same in short. */

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { chromium } from "@playwright/test";
import { Bench, expect, stored, test } from "./bench";

const OLD = JSON.parse(stored(1));
const keyOf = (id: string) => `hybrid-balance:work:${id}`;
const ROUNDS = "mission.rounds";

async function setRounds(bench: Bench, rounds: number) {
  await bench.go("Mission");
  await bench.control(ROUNDS).fill(`${rounds}`);
  await expect.poll(bench.saved).toContain(`rounds = ${rounds}`);
}

async function secondTab({ page }: Bench) {
  const second = new Bench(await page.context().newPage(), page.url());
  await second.page.goto(second.address);
  return second;
}

test("work survives a restart of the browser", async ({ bench, launchOptions }) => {
  const profile = test.info().outputPath("profile");
  for (const isFirst of [true, false]) {
    const browser = await chromium.launchPersistentContext(profile, launchOptions);
    const own = new Bench(await browser.newPage(), bench.address);
    if (isFirst) {
      await own.pick("Chapel");
      await setRounds(own, 9);
    } else {
      await own.page.goto(own.address);
      await own.page.getByRole("link", { name: "Chapel" }).click();
      expect(await own.saved()).toContain("rounds = 9");
    }
    await browser.close();
  }
});

test("a second tab only watches, in any language, until it takes over", async ({ bench, page }) => {
  await bench.pick("Relic");
  await setRounds(bench, 7);
  const second = await secondTab(bench);
  await second.button("Français").click();
  await bench.control("name").press("End");
  await bench.control("name").pressSequentially(" of the lost abbey", { delay: 60 });
  await expect(second.page.locator("header h1")).toHaveText("Relic of the lost abbey");

  await second.button("Travailler dans cet onglet").click();
  await second.go("Texte");
  await second.page.locator(".cm-content").pressSequentially("# Ours\n", { delay: 60 });
  await bench.button("Work in this tab").click();
  await page.keyboard.press("Control+z");
  expect(await bench.saved()).toMatch(/# Ours.*Relic of the lost abbey.*rounds = 7/s);
  await bench.home();
  await expect(page.locator(".missions .list a")).toHaveCount(1);

  await page.close();
  await expect(second.button("Travailler dans cet onglet")).toBeHidden();
});

test("the page works from a plain web host, where there are no locks", async ({
  bench,
  browser,
}) => {
  const html = readFileSync(new URL(bench.address));
  const host = createServer((_, answer) => answer.setHeader("Content-Type", "text/html").end(html));
  await new Promise<void>((listening) => host.listen(0, "127.0.0.1", listening));
  const context = await browser.newContext();
  await context.addInitScript("delete Navigator.prototype.locks");
  const address = `http://127.0.0.1:${(host.address() as AddressInfo).port}/`;
  const first = new Bench(await context.newPage(), address);
  await first.pick("Chapel");
  await setRounds(await secondTab(first), 9);
  await expect(first.button("Work in this tab")).toBeVisible();
  await expect.poll(first.saved).toContain("rounds = 9");
  await context.close();
  host.close();
});

test("where storage is refused, the page says so and goes on", async ({ bench, page }) => {
  await page.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })",
  );
  await bench.pick("Chapel");
  await setRounds(bench, 9);
  await expect(bench.alert()).toContainText("storage is full or refused");
});

test("freeing space saves what was waiting", async ({ bench, page }) => {
  await page.goto(bench.address);
  await page.evaluate(
    "for (let size = 1 << 23; size; size >>= 1) try { localStorage[size] = 'x'.repeat(size) } catch {}",
  );
  await bench.button(/^Chapel/).click();
  await setRounds(bench, 9);
  await expect(bench.alert()).toContainText("storage is full or refused");
  await page.evaluate(() => localStorage.removeItem(`${1 << 22}`));
  await expect(bench.alert()).toBeEmpty();
  await page.reload();
  await expect(bench.control(ROUNDS)).toHaveValue("9");
});

test("what version 1 stored opens whole, and a later one is left alone", async ({
  bench,
  page,
}) => {
  const later = '{"version":99,"title":"From the future"}';
  await bench.inherit({ [keyOf(OLD.id)]: stored(1), [keyOf("2")]: later });
  await expect(bench.alert()).toContainText("“From the future” is damaged, or comes from a later");

  await page.getByRole("link", { name: OLD.title }).click();
  expect(await bench.archive("Save")).toEqual(OLD.sources.texts);
  await bench.go("My games");
  await expect(page.getByText("3 games noted")).toBeVisible();
  await expect(page.locator(".advice b")).toHaveText("+4");
  await expect(page.getByText("not counted")).toBeHidden();
  expect(await page.evaluate((key) => localStorage.getItem(key), keyOf("2"))).toBe(later);

  await bench.go("Cards");
  await bench.button("Make them my cards").click();
  await expect(bench.button("Make them my cards")).toBeHidden();
  await bench.go("My games");
  await expect(page.locator(".advice b")).toHaveText("+4");
  await bench.pick("Relic");
  await bench.go("Cards");
  await expect(bench.control("figures.pest.move")).toHaveValue("5");
});

test("damaged data is named and set aside, and the rest of it opens", async ({ bench, page }) => {
  const work = structuredClone(OLD);
  work.ladder.odds.log_odds.length = 3;
  work.sources.texts["mine.toml"] += "# \ud83d";
  await bench.inherit({ [keyOf(OLD.id)]: JSON.stringify(work) });
  await expect(bench.alert()).toContainText("“Our chapel” is damaged");
  await page.getByRole("link", { name: OLD.title }).click();
  await bench.go("My games");
  await bench.note("I won");
  await expect(page.getByText("4 games noted")).toBeVisible();

  await page.reload();
  await bench.home();
  await expect(bench.alert()).toBeEmpty();
  expect(await bench.saved()).toBe(JSON.stringify(work));
});

test("a backup restores all in another browser, and merges", async ({ bench, page, browser }) => {
  await bench.inherit({ [keyOf(OLD.id)]: stored(1) });
  await expect(page.getByText("3 noted games in no backup")).toBeVisible();
  await bench.pick("Relic");
  await bench.go("Cards");
  await bench.control("figures.hybrid.move").fill("6");
  await bench.home();
  const backup = await bench.download("Save a backup");
  await expect(page.getByText("in no backup")).toBeHidden();

  const other = new Bench(await browser.newPage(), bench.address);
  await other.page.goto(other.address);
  await expect(other.page.getByText("Used this page before?")).toBeVisible();
  await other.offer("backup.json", backup);
  const [again, first] = [await other.download("Save a backup"), backup].map((file) =>
    JSON.parse(file.toString()),
  );
  expect([again.works, again.box.cards]).toEqual([first.works, first.box.cards]);

  await other.page.getByRole("link", { name: OLD.title }).click();
  await other.go("My games");
  await other.note("I lost");
  await other.home();
  await other.page.getByRole("link", { name: "Relic" }).click();
  await setRounds(other, 7);
  await other.home();
  const later = await other.download("Save a backup");
  for (const _ of [1, 2]) {
    await bench.offer("later.json", later);
    await expect(bench.alert()).toContainText("2 missions and 4 games");
  }
  await expect(page.locator(".missions .list a")).toHaveCount(3);
  await expect(page.getByRole("link", { name: "Relic (2)" })).toBeVisible();
  await expect(page.getByText("4 games noted")).toBeVisible();
  await other.page.close();
});

test("what version 2 wrote opens whole", async ({ bench, page }) => {
  await page.goto(bench.address);
  await bench.offer("backup.json", stored(2));
  await expect(bench.alert()).toContainText("2 missions and 4 games");
  const { works, box } = JSON.parse((await bench.download("Save a backup")).toString());
  expect({ works, box: { cards: box.cards } }).toMatchObject({
    works: JSON.parse(stored(2)).works,
    box: { cards: JSON.parse(stored(2)).box.cards },
  });
});

test("without WebAssembly the page says so", async ({ bench, launchOptions }) => {
  const browser = await chromium.launch({ ...launchOptions, args: ["--js-flags=--jitless"] });
  const page = await browser.newPage();
  await page.goto(bench.address);
  await expect(page.getByText("WebAssembly is turned off")).toBeVisible();
  await expect(page.getByText(/Loading|crashed/)).toBeHidden();
  await browser.close();
});
