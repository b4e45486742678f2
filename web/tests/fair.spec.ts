import { commandLine, expect, small, test } from "./bench";

const MISSION = small("relic").replace("games = 60", "games = 600");

test("Make it fair gives the choices of tune, and one click applies one", async ({
  bench,
  page,
}) => {
  await bench.open(MISSION);
  await page.getByLabel("Fair for").selectOption("balanced");
  await bench.button("Make it fair").click();
  await expect(bench.region("Choice 1")).toBeVisible();
  await expect(page.locator(".make-fair")).toContainText("could not be tried. There is no room");

  const { keys } = commandLine("check", MISSION);
  const vary = (keys as { key: string; value: number }[])
    .filter(({ key }) => /^(mission\.rounds|forces\.|groups\..*\.figures\.)/.test(key))
    .sort((a, b) => Number(b.key === "mission.rounds") - Number(a.key === "mission.rounds"))
    .map(({ key, value }) => {
      const reach = key === "mission.rounds" ? 3 : 2;
      return `--vary=${key}=${Math.max(0, value - reach)}..${value + reach}`;
    });
  const [first] = commandLine("tune", MISSION, "--policy=balanced", ...vary).targets;
  const rates = [first, ...first.other_choices].map((one) =>
    one.griffon_win_rate.toLocaleString("en", { style: "percent" }),
  );
  await expect(page.locator(".choice-of-change .lane b")).toHaveText(rates);

  await bench.button("Apply", bench.region("Choice 1")).click();
  await expect(page.getByText("The change is made.")).toBeVisible();
  const [run] = commandLine("run", await bench.saved(), "--policy=balanced").variants[0].policies;
  expect(run.griffon_win_rate).toBe(first.griffon_win_rate);
  await page.keyboard.press("Control+z");
  await expect(bench.region("Choice 1")).toBeVisible();
  expect(await bench.saved()).toBe(MISSION);
});
