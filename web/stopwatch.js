// Times a page's answer in Chromium:  node stopwatch.js PAGE SCENARIO.toml

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

const [file = "", scenario = ""] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
const page = await browser.newPage({ locale: "en-GB" });

await page.goto(pathToFileURL(file).href);
await page.locator("input[type=file]").setInputFiles(scenario);

/** @type {(button: RegExp, ends: Record<string, string>) => Promise<void>} */
async function time(button, ends) {
  await page.getByRole("button", { name: button }).click();
  const start = performance.now();
  for (const [name, selector] of Object.entries(ends)) {
    await page.waitForFunction((it) => document.querySelector(it), selector, {
      polling: 100,
      timeout: 0,
    });
    console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  }
}

await time(/Play the games/, {
  "first figure": ".lane",
  verdict: ".lane.now",
  "duel and ladder": ".answer-page:not(:has(progress))",
});
await time(/Make it fair/, { "make it fair": ".choice-of-change" });
await browser.close();
