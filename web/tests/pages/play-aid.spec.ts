import { expect, open, printedPages, smallerThan, test, written } from "./desk";

/** Of A4 within the margins, in pixels. */
const PAPER_WIDTH = 741;
const NINE_POINTS = 12;

for (const language of ["en", "fr"]) {
  test(`each built-in aid prints on one sheet at nine points, in ${language}`, async ({ page }) => {
    await page.emulateMedia({ media: "print" });
    for (const mission of ["laboratory", "chapel", "prison", "relic", "last-stand"]) {
      const folder = written(`ladder ${mission} --games 10 --lang ${language}`, mission);
      await open(page, `${folder}/play-aid.html`, PAPER_WIDTH);
      expect(await smallerThan(page, NINE_POINTS), mission).toEqual([]);
      expect(await printedPages(page), mission).toBeLessThanOrEqual(2);
    }
  });
}

test("the sheet follows the level that is picked, on paper too", async ({ page }) => {
  const folder = written("ladder skirmish.toml --games 10 --vary mission.rounds=1..6");
  await open(page, `${folder}/play-aid.html`, PAPER_WIDTH);
  const sheet = () => page.locator("main").innerText();
  await page.locator("label").first().click();
  const easiest = /have (\d+) round/.exec(await sheet())?.[1];
  await page.locator("label").last().click();
  await page.emulateMedia({ media: "print" });
  const hardest = [...(await sheet()).matchAll(/have (\d+) round/g)].map((found) => found[1]);
  expect(hardest).toHaveLength(1);
  expect(Number(hardest[0])).toBeLessThan(Number(easiest));
  await expect(page.locator(".picked:visible")).toHaveCount(1);
});
