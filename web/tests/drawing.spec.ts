import type { Page } from "@playwright/test";
import { type Bench, commandLine, expect, test } from "./bench";

const board = (page: Page) => page.getByRole("application");

/** Where the first and the last square of `B2:C3` are on the screen. */
async function corners(page: Page, name: string) {
  await board(page).scrollIntoViewIfNeeded();
  const centre = (svg: SVGSVGElement, { x, y }: { x: number; y: number }) =>
    new DOMPoint(x + 0.5, y + 0.5).matrixTransform(svg.getScreenCTM() ?? undefined).toJSON();
  const ends = [name.split(":")[0] ?? "", name.split(":").at(-1) ?? ""];
  const squares = ends.map((end) => ({ x: end.charCodeAt(0) - 65, y: Number(end.slice(1)) - 1 }));
  return Promise.all(squares.map((at) => board(page).evaluate(centre, at)));
}

async function drag(page: Page, name: string) {
  const [from, to] = await corners(page, name);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

async function add({ page }: Bench, label: string, name: string) {
  await page.getByLabel(label).fill(name);
  await page.keyboard.press("Enter");
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("the map is painted by mouse, finger and keyboard", async ({ bench, page }) => {
    await bench.pick("Draw a new mission");
    await drag(page, "E2:E9");
    await page.getByLabel("Door").check();
    const [door] = await corners(page, "E5");
    await page.touchscreen.tap(door.x, door.y);
    await board(page).focus();
    for (const key of ["ArrowRight", "ArrowRight", "*", "x", "Shift+ArrowDown", "Space"]) {
      await page.keyboard.press(key);
    }
    await expect(page.getByText("I6 · Door")).toBeVisible();

    await expect
      .poll(async () => commandLine("check", await bench.saved()).map.slice(3, 7))
      .toEqual(["#...#..........#", "#GG.+.*X+......1", "#GG.#...+......1", "#...#..........#"]);
  });

  test("a swipe and a pinch draw nothing, and a held finger does", async ({
    bench,
    page,
    browserName,
  }) => {
    test.skip(browserName !== "chromium", "only it can be given two fingers");
    await page.setViewportSize({ width: 390, height: 800 });
    await bench.pick("Draw a new mission");
    const [before, screen] = [await bench.saved(), await page.context().newCDPSession(page)];
    type Point = { x: number; y: number };
    const slide = async (paths: Point[][], isHeld = false) => {
      for (let step = 0; step <= 5; step++) {
        const touchPoints = paths.map(([a = { x: 0, y: 0 }, b = a]) => ({
          x: a.x + ((b.x - a.x) * step) / 5,
          y: a.y + ((b.y - a.y) * step) / 5,
        }));
        const type = step === 0 ? "touchStart" : "touchMove";
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
        if (step === 0 && isHeld) await expect(board(page)).toHaveClass(/pressed/);
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await slide([await corners(page, "D3:H3")], true);
    const drawn = before.replace(/(#{16}\n.*\n).*/, "$1#..#####.......#");
    await expect.poll(bench.saved).toBe(drawn);

    await slide([await corners(page, "H6:D6"), await corners(page, "J6:N6")]);
    expect((await board(page).boundingBox())?.width).toBeGreaterThan(900);
    const [middle] = await corners(page, "I6");
    expect(Math.abs(middle.x - 210)).toBeLessThan(30);
    await slide([await corners(page, "J6:H6")]);
    expect(await bench.saved()).toBe(drawn);
  });
});

test("the sides of the map follow the arrow keys, up to the engine's limit", async ({
  bench,
  page,
}) => {
  await bench.pick("Draw a new mission");
  const columns = page.getByLabel("Columns");
  for (const width of [17, 18]) {
    await (width === 17 ? columns.press("ArrowUp") : page.keyboard.press("ArrowUp"));
    await expect(board(page).locator(".wall")).toHaveAttribute("width", `${width}`);
  }
  await columns.fill("70");
  await columns.press("Enter");
  expect(commandLine("check", await bench.saved()).map[0]).toHaveLength(18);
});

test("a double door is locked and unlocked by either half", async ({ bench, page }) => {
  await bench.pick("Prison");
  await bench.go("Map");
  await add(bench, "New lock", "gate");
  await expect(page.locator("[data-key='locks.gate']")).toContainText("then click a door");
  await drag(page, "D9");
  await expect(page.locator(".locks.picked path")).toHaveCount(2);
  await drag(page, "E9");
  await expect(page.locator(".locks.picked path")).toHaveCount(0);
});

test("an error shows at its square", async ({ bench, page }) => {
  await bench.pick("Prison");
  await bench.go("Map");
  await drag(page, "P2");
  await expect(page.locator(".at-fault").first()).toHaveAttribute("x", "15");
  await expect(page.locator("[data-key='places.console']")).toContainText("P2 is a wall");
});

test("prison is built from nothing, with no TOML typed", async ({ bench, page }) => {
  const set = async (table: string, values: Record<string, string | number>) => {
    for (const [key, value] of Object.entries(values)) {
      const control = bench.control(`${table}.${key}`);
      await (typeof value === "number" ? control.fill(`${value}`) : control.selectOption(value));
    }
  };
  const tick = (key: string, name: string) =>
    page.locator(`[data-key="${key}"]`).getByLabel(name).check();
  const { map } = commandLine("check", "prison");

  await bench.pick("Draw a new mission");
  for (const [side, length] of Object.entries({ Columns: map[0].length, Rows: map.length })) {
    await page.getByLabel(side).fill(`${length}`);
    await page.keyboard.press("Enter");
  }
  for (const [index, row] of map.entries()) {
    await drag(page, `A${index + 1}`);
    await page.keyboard.type(row);
  }
  const places = { console: "P2", bastion: "M2:S4", cages: "B2:D3 F2:H3", corridor: "B5:H8" };
  for (const [name, parts] of Object.entries(places)) {
    await add(bench, "New place", name);
    for (const part of parts.split(" ")) await drag(page, part);
  }
  await add(bench, "New lock", "grilles");
  for (const door of ["C4", "G4"]) await drag(page, door);

  await bench.go("Cards");
  await add(bench, "New Griffon", "inquisitor");
  await set("figures.inquisitor", { rank: 0, nv: 3, move: 4, "bonus.defensive": 2 });

  await bench.go("Mission");
  const hunt = { Target: "inquisitor", Mode: "moving" };
  const tables: Record<string, Record<string, string>[]> = {
    guard: [
      { Condition: "alerted", tick: "not", Moves: "stay", Mode: "defensive" },
      { Condition: "enemy_in_reach", Mode: "offensive" },
      {},
    ],
    hunter: [
      { Condition: "is", Type: "pest", ...hunt, tick: "Sacrifices itself" },
      { Condition: "is", Type: "hybrid", ...hunt, Mode: "offensive" },
      hunt,
    ],
  };
  for (const [name, rows] of Object.entries(tables)) {
    await add(bench, "New table", name);
    await bench.region(name).locator("summary").click();
    for (const [index, choices] of rows.entries()) {
      if (index > 0) await bench.button("Add a row", bench.region(name)).click();
      const row = bench.region(name).getByRole("region", { name: `Row ${index + 1}` });
      for (const [label, word] of Object.entries(choices)) {
        if (label === "tick") await row.getByRole("checkbox", { name: word }).check();
        else await row.getByLabel(label, { exact: true }).selectOption(word);
      }
      if (choices.Type) await bench.button("Add a condition", row).click();
    }
  }
  await set("forces", { "griffon.seneschal": 1, "griffon.purifier": 2 });
  await set("forces", { "scorpion.hybrid": 2, "scorpion.pest": 4 });
  await tick("mission.protect", "inquisitor");
  for (const name of ["brigade", "innocents", "horde"]) await add(bench, "New group", name);
  await set("groups.brigade", { "figures.hybrid": 2, start: "bastion", reactions: "guard" });
  await bench.control("groups.brigade.returns").uncheck();
  await set("groups.innocents", { side: "griffon", start: "cages", "figures.inquisitor": 1 });
  await set("groups.innocents", { "figures.purifier": 1 });
  await set("groups.horde", { "figures.hybrid": 2, "figures.pest": 2, reactions: "hunter" });
  for (const name of ["extraction", "sabotage"]) await add(bench, "New task", name);
  await bench.button("Move sabotage up").click();
  await expect(bench.button("Move extraction up")).toBeVisible();
  await set("tasks", { "sabotage.place": "console", "extraction.kind": "escape" });
  await tick("tasks.extraction.by", "inquisitor");
  for (const [name, moment] of Object.entries({ signal: "task", mine: "enters" })) {
    await add(bench, "New trigger", name);
    await bench.region(name).getByLabel("Goes off when").selectOption(moment);
  }
  await set("triggers", { "signal.task": "sabotage", "mine.enters": "corridor" });
  await set("triggers.mine", { threshold: 3, wounds: 1 });
  await tick("triggers.signal.unlock", "grilles");
  await tick("triggers.signal.bring", "innocents");
  await tick("triggers.signal.bring", "horde");
  await expect(page.locator(".problems")).toBeHidden();

  const games = (scenario: string) =>
    commandLine("run", scenario, "--games", "500", "--set", "training.games=0").variants;
  expect(games(await bench.saved())).toEqual(games("prison"));
});
