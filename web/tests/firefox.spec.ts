/** The collection in Debian's Firefox, which Playwright cannot drive. */

import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { launch, type Page } from "puppeteer-core";

const FIREFOX = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
const PATIENCE_MS = 120_000;

const click = (page: Page, text: string) => page.locator(`::-p-text(${text})`).click();
const shows = (page: Page, text: string) =>
  page.waitForFunction(
    (it) => document.getElementById("app")?.textContent.includes(it),
    { polling: 200 },
    text,
  );

test("two tabs, a restart and a second download lose nothing in Firefox", async () => {
  const [folder, downloads] = [test.info().outputPath(), test.info().outputPath("downloads")];
  mkdirSync(downloads, { recursive: true });
  const start = async () => {
    const browser = await launch({
      browser: "firefox",
      executablePath: FIREFOX,
      userDataDir: join(folder, "profile"),
      timeout: PATIENCE_MS,
      extraPrefsFirefox: {
        "browser.download.dir": downloads,
        "browser.download.folderList": 2,
        "intl.accept_languages": "en-GB",
        "network.dns.disabled": true,
        // As users have it: each file has a storage of its own.
        "security.fileuri.strict_origin_policy": true,
      },
    });
    const open = async (name: string, hash = "") => {
      copyFileSync(join(import.meta.dirname, "../build/workbench.html"), join(folder, name));
      const page = await browser.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      await page.goto(pathToFileURL(join(folder, name)).href + hash);
      return page;
    };
    return { open, [Symbol.asyncDispose]: () => browser.close() };
  };

  {
    await using firefox = await start();
    const first = await firefox.open("workbench.html");
    await first.locator(".tile:nth-child(4)").click();
    await first.locator("nav a[href$='/mission']").click();
    const second = await firefox.open("workbench.html", await first.evaluate(() => location.hash));
    await shows(second, "only watches");
    await first.bringToFront();
    await first.locator("[data-key=name] input").click();
    await first.keyboard.press("End");
    await first.keyboard.type(" of the lost abbey", { delay: 60 });
    await second.bringToFront();
    await shows(second, "Relic of the lost abbey");
    await click(second, "Work in this tab");
    await click(second, "My games");
    await click(second, "I won");
    await shows(second, "1 game noted");
    await click(second, "Answer");
    await click(second, "Play the games");
    await shows(second, "First look");
    await click(second, "Stop");
    await shows(second, "Stopped.");
  }

  await using firefox = await start();
  const old = await firefox.open("workbench.html");
  await shows(old, "1 game noted");
  await click(old, "Save a backup");
  await expect.poll(() => readdirSync(downloads).join()).toMatch(/^[^,]+json$/);
  await click(old, "Relic of the lost abbey");
  await shows(old, "Games won by the Griffons");

  const again = await firefox.open("workbench(1).html");
  await shows(again, "Used this page before?");
  const input = await again.waitForSelector("input[type=file]");
  await input?.uploadFile(join(downloads, readdirSync(downloads).join()));
  await shows(again, "1 game noted");
  expect(await again.$$eval(".list a", (all) => all.map((one) => one.textContent))).toEqual([
    "Relic of the lost abbey",
  ]);
});
