/** The pages that the command line writes, opened from their files. */

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

const ROOT = join(import.meta.dirname, "../../..");
const COMMAND = process.env.HYBRID_BALANCE ?? join(ROOT, "target/release/hybrid-balance");

export const PHONE = 390;
export const DESK = 1280;

/** Runs a command among the files of `tests/data`, and gives its folder of results. */
export function written(line: string, name = "out") {
  const folder = base.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  const words = [...line.split(" "), "--set", "training.games=300", "--out", folder];
  execFileSync(COMMAND, words, { cwd: join(ROOT, "tests/data"), stdio: "pipe" });
  return folder;
}

export async function open(page: Page, file: string, width: number, mark = "") {
  // Another page in between, or the browser might only move within this one.
  await page.goto("about:blank");
  await page.setViewportSize({ width, height: 800 });
  await page.goto(pathToFileURL(file).href + mark);
}

export async function printedPages(page: Page) {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").split("/Type /Page\n").length - 1;
}

/** The texts that are shown in under so many pixels, allowing for the scale of a picture. */
export const smallerThan = (page: Page, pixels: number) =>
  page.locator("body *").evaluateAll(
    (nodes, least) =>
      nodes
        .filter((node) => {
          const writes = [...node.childNodes].some((one) => one instanceof Text && one.data.trim());
          const scale = node instanceof SVGGraphicsElement ? (node.getScreenCTM()?.a ?? 1) : 1;
          const size = scale * Number.parseFloat(getComputedStyle(node).fontSize);
          return writes && node.getBoundingClientRect().width && size < least;
        })
        .map((node) => node.textContent),
    pixels,
  );

/** A page must load nothing but itself, log nothing, throw nothing, and run no name as a script. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("request", (sent) => {
      if (!sent.isNavigationRequest() || sent.frame() !== page.mainFrame()) faults.push(sent.url());
    });
    page.on("console", (said) => faults.push(said.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };
