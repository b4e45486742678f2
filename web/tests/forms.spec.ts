import { readFileSync } from "node:fs";
import { commandLine, expect, small, test } from "./bench";

const PRISON = readFileSync(new URL("../../scenarios/prison.toml", import.meta.url), "utf8");

test("a card's value loses its mark once it is typed or confirmed", async ({ bench }) => {
  await bench.pick("Prison");
  await bench.go("Cards");
  await bench.control("figures.purifier.move").fill("5");
  await bench.button(/Confirm/, bench.field("figures.pest.move")).click();
  await bench.button(/My card says the same/, bench.region("Hybrid")).click();

  for (const key of ["purifier.move", "pest.move", "hybrid.mastery.firing", "hybrid.nv"]) {
    await expect(bench.field(`figures.${key}`)).not.toHaveClass(/stand-in/);
  }
  await expect(bench.field("figures.purifier.nv")).toHaveClass(/stand-in/);
  const text = await bench.saved();
  expect(text.startsWith(PRISON)).toBe(true);
  const { assumed, keys } = commandLine("check", text);
  expect(assumed.join()).not.toMatch(/purifier.move|pest.move|figures.hybrid\./);
  expect(keys).toContainEqual({ key: "figures.purifier.move", value: 5, layer: "scenario" });
});

test("forms and text are one, and are undone together", async ({ bench, page }) => {
  await bench.pick("Prison");
  await bench.go("Mission");
  await bench.control("groups.horde.figures.hybrid").fill("3");
  await bench.go("Text");
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.type("# Mine");
  const edited = PRISON.replace("{ hybrid = 2, pest = 2 }", "{ hybrid = 3, pest = 2 }");
  expect(await bench.saved()).toBe(`${edited}# Mine`);

  while (await bench.button("Undo").isEnabled()) await page.keyboard.press("Control+z");
  expect(await bench.saved()).toBe(PRISON);
  await bench.button("Redo").click();
  expect(await bench.saved()).toBe(edited);
});

test("errors show together, in French, at their field and line", async ({ bench, page }) => {
  await bench.pick("Prison");
  await bench.button("Français").click();
  await bench.go("Cartes");
  await bench.control("figures.pest.nv").fill("0");
  await bench.control("figures.hybrid.move").fill("31");

  await expect(page.locator(".problems summary")).toHaveText("2 erreurs");
  await expect(bench.control("figures.pest.nv")).toHaveAccessibleDescription(/de 1 à 99/);
  await expect(bench.control("figures.hybrid.move")).toHaveAccessibleDescription(/de 0 à 30/);
  // The cards are in no mission's text.
  await bench.go("Texte");
  await bench.button("Voir").first().click();
  await expect(bench.control("figures.hybrid.move")).toBeFocused();

  await page.locator("nav a[href$='/mission']").click();
  await bench.control("mission.rounds").fill("0");
  await bench.go("Texte");
  await bench.button("Voir", page.locator(".problems li", { hasText: "mission.rounds" })).click();
  await expect(page.locator(".cm-activeLine .cm-lintRange-error").first()).toBeVisible();
});

test("what a user types stays text", async ({ bench, page }) => {
  const name = "<img src=x onerror=alert(1)></script>";
  await bench.open(small("chapel", `name = "${name}"\nfigures.pest.name = "${name}"`));
  await bench.play();
  await expect(page.locator("header h1").first()).toHaveText(name);
  await expect(page.locator(".report h1")).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);
});

test("no screen is wider than a phone", async ({ bench, page }) => {
  await page.setViewportSize({ width: 320, height: 800 });
  await bench.pick("Prison");
  await bench.button("Français").click();
  for (const link of await page.locator("header nav a").all()) {
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test("whatever is renamed is followed by its uses, in both languages", async ({ bench, page }) => {
  const rename = async (old: string, name: string) => {
    await page.getByLabel(`Name of ${old}`, { exact: true }).fill(name);
    await page.keyboard.press("Enter");
  };
  await bench.pick("Prison");
  await bench.go("Map");
  await rename("console", "desk");
  await rename("grilles", "bars");
  await bench.go("Cards");
  await rename("Inquisitor", "Judge");
  await rename("Pest of Flesh", "Rat");
  await bench.go("Mission");
  const names = { horde: "wave", sabotage: "hack", mine: "trap", hunter: "stalker" };
  for (const [old, name] of Object.entries(names)) await rename(old, name);
  await rename("hack", "extraction");
  await expect(page.getByText("That name is taken.")).toBeVisible();
  await page.getByLabel("Name of the mission").fill("Gaol");
  await bench.button("Français").click();

  await expect(page.locator("header h1")).toHaveText("Gaol");
  await expect(bench.field("forces.scorpion.pest")).toContainText("Rat");
  await expect(page.locator(".problems")).toBeHidden();
  await bench.button("English").click();
  const text = await bench.saved();
  expect(text.replace(/^#.*|note.*\n.*\n.*/gm, "")).not.toMatch(
    /console|grilles|inquisitor|horde|sabotage|mine|hunter/,
  );
  expect(text).toContain("# Two Hybrids watch the console");
});

test("a new entry says what to click, and Show goes to its field", async ({ bench, page }) => {
  await bench.pick("Prison");
  await bench.button("Français").click();
  for (const [screen, label] of [
    ["Plan", "Nouvelle zone"],
    ["Mission", "Nouveau groupe"],
    ["Mission", "Nouveau déclencheur"],
    ["Cartes", "Nouveau Griffon"],
    ["Mission", "Nouvelle tâche"],
  ] as const) {
    await bench.go(screen);
    await page.getByLabel(label).fill("levier");
    await page.keyboard.press("Enter");
    await expect(page.locator(".problems.has-errors")).toContainText("levier");
    expect(await page.locator(".problems").textContent()).not.toMatch(/[`={[]|ligne \d|\.levier/);
    if (label !== "Nouvelle tâche") await bench.button(/^Supprimer.*levier/).click();
  }
  await bench.go("À vérifier");
  await page.reload();
  await expect(page.locator(".stand-ins")).toContainText("Essaim");
  const shown = await page.locator(".stand-ins :is(label, option)").allTextContents();
  expect(shown.filter((text) => /\w\.\w|boost|swarm|pest\b|\(Aberration/.test(text))).toEqual([]);
  await page.locator(".problems summary").click();
  await expect(page.locator(".problems li")).toContainText("Tâches › levier › Zone");
  await bench.button("Voir").click();
  await expect(bench.control("tasks.levier.place")).toBeFocused();
});

test("no form changes the mission unasked", async ({ bench, page }) => {
  await bench.pick("Prison");
  await bench.go("Mission");
  await bench.control("mission.rounds").press("End");
  for (const key of ["Backspace", "Backspace", "Tab"]) await page.keyboard.press(key);
  await expect(bench.control("mission.rounds")).toHaveValue("10");
  await bench.go("Cards");
  await page.getByLabel("New Scorpion").fill("Ghoul");
  await page.keyboard.press("Enter");
  const asked: string[] = [];
  page.once("dialog", (dialog) => dialog.dismiss().then(() => asked.push(dialog.message())));
  await bench.button("Remove Hybrid").click();
  await expect.poll(() => asked.join()).toContain("6 figures");
  expect(await bench.saved()).toBe(PRISON);

  await bench.button("Remove Aberration").click();
  await bench.button(/Bring back the card “Aberration”/).click();
  await expect(bench.control("reinforcements.aberration")).toHaveValue("3");
  expect(await bench.saved()).toBe(PRISON);
});

test("a removed card's uses are named in the form's words", async ({ bench, page }) => {
  await bench.pick("Prison");
  await bench.go("Cards");
  page.once("dialog", (dialog) => dialog.accept());
  await bench.button("Remove Pest of Flesh").click();
  await bench.go("Mission");
  await bench.button("Français").click();
  await expect(page.locator(".problems")).toContainText("Ce choix n'existe pas");
  await expect(page.locator("#app")).not.toContainText(/\bpest\b/);
});

test("a group that changes sides says first that it loses its figures", async ({ bench, page }) => {
  await bench.pick("Prison");
  await bench.go("Mission");
  const [side, asked] = [bench.control("groups.horde.side"), [] as string[]];
  page.once("dialog", (dialog) => dialog.dismiss().then(() => asked.push(dialog.message())));
  await side.selectOption("griffon");
  await expect.poll(() => asked.join()).toContain("4 figures");
  await expect(side).toHaveValue("scorpion");
  expect(await bench.saved()).toBe(PRISON);

  page.once("dialog", (dialog) => dialog.accept());
  await side.selectOption("griffon");
  await expect(bench.control("groups.horde.figures.purifier")).toHaveValue("0");
  await expect(side).toHaveValue("griffon");
});

test("Undo and the errors name things as the forms do", async ({ bench, page }) => {
  const expectUndone = async (what: string) => {
    await bench.button("Undo").click();
    await expect(bench.alert()).toContainText(`Undone: ${what}`);
  };
  await bench.pick("Prison");
  await page.getByText("Games and dice").click();
  await bench.control("run.games").fill("0");
  await expect(page.locator(".problems .trail")).toHaveText("Games for each player");
  await bench.button("Show").click();
  await expect(bench.control("run.games")).toBeFocused();
  await expectUndone("the change to “Games for each player”");

  await bench.go("Mission");
  await bench.control("groups.brigade.figures.pest").fill("1");
  await expectUndone("the change to “Groups › brigade › Pest of Flesh”");
  await bench.go("Cards");
  page.once("dialog", (dialog) => dialog.accept());
  await bench.button("Remove Hybrid").click();
  await expectUndone("removing “Hybrid”");
});
