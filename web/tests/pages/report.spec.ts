import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { DESK, expect, open, PHONE, printedPages, smallerThan, test, written } from "./desk";

const COMMANDS = {
  usual: "report --games 40",
  odd: "report odd-names.toml --games 20",
  ladder: "ladder skirmish.toml --games 20 --record 7/12",
  ahead: "replay --game 1 --policy lookahead-2",
  grid: "compare --games 5 --vary bonus.threshold=0..9 --vary reinforcements.pest=0..10",
};

for (const language of ["en", "fr"]) {
  for (const [name, command] of Object.entries(COMMANDS)) {
    test(`the ${name} pages fit any screen, in ${language}`, async ({ page }) => {
      const folder = written(`${command} --lang ${language}`);
      if (name === "usual") await opensWithTheAnswers(page, join(folder, "index.html"));
      const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
      for (const file of files.filter((one) => one.endsWith(".html"))) {
        for (const width of [PHONE, DESK]) await fits(page, join(folder, file), width);
        expect(await page.locator("html").getAttribute("lang"), file).toBe(language);
        await linksLeadSomewhere(page, join(folder, file));
      }
    });
  }
}

async function opensWithTheAnswers(page: Page, file: string) {
  await open(page, file, PHONE);
  expect(await page.locator("script").count()).toBe(0);
  const end = await page.locator("header").evaluate((one) => one.getBoundingClientRect().bottom);
  expect(end).toBeLessThanOrEqual(844);
  await page.locator("#method").evaluate((method) => method.remove());
  const shown = await page.locator("body").innerText();
  expect(shown).not.toMatch(/policy|script|lookahead|Wilson|Newcombe|Holm|McNemar|_/);
  expect(shown, "a key").not.toMatch(/(^|\s)[^\s.]*\.\p{Ll}/u);
  await open(page, file, DESK);
  expect(await printedPages(page)).toBeLessThanOrEqual(8);
}

/** Each link's file exists, and a report and its other pages link to each other. */
async function linksLeadSomewhere(page: Page, file: string) {
  const addresses = await page.evaluate(() => [...document.links].map((link) => link.href));
  const links = addresses.map((address) => fileURLToPath(address));
  expect(links.filter((link) => !existsSync(link))).toEqual([]);
  if (!file.endsWith("index.html")) {
    return expect(
      links.some((link) => link.endsWith("index.html")),
      file,
    ).toBe(true);
  }
  for (const name of ["play-aid.html", "replays/typical-loss.html", "replays/closest-game.html"]) {
    const other = join(dirname(file), name);
    expect(links.includes(other), other).toBe(existsSync(other));
  }
}

async function fits(page: Page, file: string, width: number) {
  await open(page, file, width);
  const faults = await page.evaluate(() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const { scrollWidth, clientWidth } = document.documentElement;
    const box = (node: Element | null) => (node ?? document.body).getBoundingClientRect();
    const labels = [...document.querySelectorAll("text")].filter((text) => {
      const [own, { left, right, bottom }] = [box(text), box(text.ownerSVGElement)];
      return own.left < left - 1 || own.right > right + 1 || own.bottom > bottom + 1;
    });
    const cells = [...document.querySelectorAll("table, td, th")].filter(
      (node) =>
        box(node).right > Math.min(box(node.parentElement).right + 1, clientWidth) ||
        node.scrollWidth > node.clientWidth + 1,
    );
    const clipped = [...labels, ...cells].map((node) => node.textContent?.slice(0, 80));
    return { sideways: scrollWidth - clientWidth, clipped, images: document.images.length };
  });
  expect(faults, `${file} at ${width}`).toEqual({ sideways: 0, clipped: [], images: 0 });
  expect(await smallerThan(page, 10), `${file} at ${width}`).toEqual([]);
}
