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
