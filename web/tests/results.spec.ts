/** The page's figures are the command line's. These run on the committed page too. */

import { readdirSync, readFileSync } from "node:fs";
import { bestRate, commandLine, expect, rounded, small, test } from "./bench";

test("one button gives a first figure, then the verdict, and Stop keeps it", async ({ bench }) => {
  await bench.pick("Chapel");
  await bench.button(/Play the games/).click();
  await expect(bench.page.locator(".lane.glance")).toContainText("300 games");
  await bench.expectRate("now", bestRate("chapel"));

  await bench.button("Stop").click();
  await expect(bench.page.getByText("Stopped.")).toBeVisible();
  await expect(bench.page.locator(".report h1")).toContainText("Chapel");
});

for (const [mission, cores] of Object.entries({ laboratory: 1, relic: 2, "last-stand": 3 })) {
  test(`${mission} on ${cores} cores is as in run, duel and ladder`, async ({ bench }) => {
    await bench.page.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
    }, cores);
    const text = small(mission);
    await bench.open(text);
    await bench.play();
    const found = rounded(JSON.parse((await bench.archive())["results.json"] ?? ""));

    expect(found.variants).toEqual(rounded(commandLine("run", text)).variants);
    const { spread: _, ...duel } = rounded(commandLine("duel", text)).duel;
    expect(found.duel).toMatchObject(duel);
    // Alone, a ladder plays more games at each level.
    const values = (level: { values: unknown }) => level.values;
    expect(found.levels.map(values)).toEqual(commandLine("ladder", text).levels.map(values));
  });
}

test("the whole report has the command line's files, and ranks the stand-ins", async ({
  bench,
}) => {
  const text = small("prison");
  await bench.open(text);
  await bench.go("Stand-ins");
  await bench.play(/whole report/);
  const expected = commandLine("report", text, "--lang", "fr", "--out", "out");
  const first = bench.page.locator(".stand-ins .field").first();
  const swing = (one: { swing: { value: number } }) => Math.abs(one.swing.value);
  const most = Math.max(...expected.keys.map(swing));
  const key = await first.getAttribute("data-key");
  expect(swing(expected.keys.find((one: { key: string }) => one.key === key))).toBe(most);

  await bench.go("Answer");
  await bench.button("Français").click();
  const files = await bench.archive("Enregistrer le rapport");
  const folder = test.info().outputPath("out");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => name.includes(".") && !/\.csv$|^manifest|^\./.test(name),
  );
  expect(Object.keys(files).sort()).toEqual(names.sort());
  expect(rounded(JSON.parse(files["results.json"] ?? ""))).toEqual(rounded(expected));
  for (const name of names.filter((name) => !/\.(png|json)$/.test(name))) {
    expect(files[name], name).toBe(readFileSync(`${folder}/${name}`, "utf8"));
  }
});
