import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";

const WEB = join(import.meta.dirname, "..");
const COMMAND = process.env.HYBRID_BALANCE ?? join(WEB, "../target/release/hybrid-balance");
const STUDY = { timeout: 540_000 };

/** A built-in mission with few games. */
export const small = (mission: string, more = "") =>
  `include = "${mission}"\n${more}\n[run]\ngames = 60\n\n[training]\ngames = 400\n`;

/** The page, as its user goes about it. */
export class Bench {
  constructor(
    readonly page: Page,
    readonly address: string,
  ) {}

  button = (name: string | RegExp, within: Locator | Page = this.page) =>
    within.getByRole("button", { name, exact: true });
  region = (name: string) => this.page.getByRole("region", { name, exact: true });
  field = (key: string) => this.page.locator(`.field[data-key="${key}"]`);
  control = (key: string) => this.field(key).locator("input, select");
  go = (screen: string) => this.page.locator("header nav").getByText(screen).click();

  home = () => this.page.locator("header .brand").click();
  alert = () => this.page.getByRole("alert");

  /** Starts from a browser that has stored these. */
  async inherit(items: Record<string, string>) {
    await this.page.goto(this.address);
    await this.page.evaluate((all) => void Object.assign(localStorage, all), items);
    await this.page.reload();
  }

  async note(result: string, level?: number) {
    const levels = this.page.getByRole("combobox", { name: "Level played" });
    if (level !== undefined) await levels.selectOption(`${level}`);
    await this.button(result).click();
  }

  async pick(mission: string) {
    await this.page.goto(this.address);
    await this.button(new RegExp(`^${mission}`)).click();
    await expect(this.page.locator("header nav")).toBeVisible();
  }

  async offer(name: string, content: string | Buffer) {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    await this.page.locator("input[type=file]").setInputFiles(file);
  }

  async open(text: string | Buffer) {
    await this.page.goto(this.address);
    await this.offer("mine.toml", text);
    await expect(this.page.locator("header nav")).toBeVisible();
  }

  async play(button = /Play the games/) {
    await this.button(button).click();
    await expect(this.button("Stop")).toBeVisible();
    await this.finish();
  }

  finish = () => expect(this.button("Stop")).toBeHidden(STUDY);

  async expectRate(lane: string, rate: number) {
    const shown = rate.toLocaleString("en", { style: "percent" });
    await expect(this.page.locator(`.lane.${lane} b`)).toHaveText(shown, STUDY);
  }

  async download(button: string) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return readFileSync(await file.path());
  }

  saved = async () => (await this.download("Save")).toString();

  async archive(button = "Save the report") {
    const files = Object.entries(unzipSync(await this.download(button)));
    return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
  }
}

/** The JSON of a command, on a built-in mission or on the text of a file. */
export function commandLine(command: string, scenario: string, ...flags: string[]) {
  const cwd = test.info().outputPath();
  if (scenario.includes("\n")) writeFileSync(join(cwd, "mine.toml"), scenario);
  const words = [command, scenario.includes("\n") ? "mine.toml" : scenario, "--json", "-q"];
  const options = { cwd, stdio: "pipe", maxBuffer: 1 << 26 } as const;
  return JSON.parse(execFileSync(COMMAND, [...words, ...flags], options).toString());
}

export function bestRate(scenario: string) {
  const policies: { griffon_win_rate: number }[] = commandLine("run", scenario).variants[0]
    .policies;
  return Math.max(...policies.map((one) => one.griffon_win_rate));
}

/** Logarithms may differ in their last digit between a browser and the command line. */
export const rounded = (json: unknown) =>
  JSON.parse(JSON.stringify(json), (_, value) =>
    typeof value === "number" ? Number(value.toPrecision(9)) : value,
  );

/** Written by the page at that version of its store. */
export const stored = (version: number) =>
  readFileSync(join(WEB, `tests/data/stored-${version}.json`), "utf8");

export const test = base.extend<{ built: string; bench: Bench }>({
  built: ["", { option: true }],
  bench: async ({ page, context, built }, use) => {
    const faults: string[] = [];
    context.on(
      "request",
      (sent) => /^(file|blob|data):/.test(sent.url()) || faults.push(sent.url()),
    );
    page.on("console", (said) => /Security Policy/.test(said.text()) && faults.push(said.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    await use(new Bench(page, pathToFileURL(join(WEB, built)).href));
    expect(faults).toEqual([]);
  },
});

export { expect };
