/** Files that are opened, and those that Save writes. */

import { expect, small, test } from "./bench";

test("a file that is no scenario, or too large, is refused", async ({ bench, page }) => {
  await page.goto(bench.address);
  const refusals: [string, string | Buffer, RegExp][] = [
    ["photo.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"), /not plain text/],
    ["large.toml", "#".repeat(3_000_000), /1 MiB/],
    ["cut.zip", "PK\x03\x04", /damaged/],
    ["cut.json", '{"format":"hybrid-balance backup","box', /damaged/],
    ["Cargo.toml", "[package]\nname = 'x'\n", /no scenario.*package/],
  ];
  for (const [name, content, why] of refusals) {
    await bench.offer(name, content);
    await expect(page.getByRole("alert")).toContainText(why);
  }
  await expect(page.getByText("Your missions")).toBeHidden();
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
  const [files, zip] = [await bench.archive("Save"), await bench.download("Save")];
  expect(files).toEqual({ "mine.toml": text, "box/cards.toml": cards });

  await bench.home();
  await bench.offer("mine.zip", zip);
  expect(await bench.archive("Save")).toEqual(files);
});

test("a whole post can be pasted", async ({ bench, page }) => {
  await page.goto(bench.address);
  await page.getByText("Paste a mission").click();
  await page.getByRole("textbox").fill(`Try it!\n[code]\n${small("relic")}[/code]\nBye`);
  await bench.button("Open it").click();
  expect(await bench.saved()).toBe(small("relic"));
});
