import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();

export default defineConfig<{ built: string }>({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  // No test is about speed, and a busy machine must not fail one.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: { locale: "en-GB", actionTimeout: 60_000, launchOptions: { executablePath: chromium } },
  projects: [
    { name: "source", use: { built: "build/workbench.html" } },
    // If only this one fails, run build.sh and commit the page.
    { name: "committed", use: { built: "workbench.html" }, testMatch: "results.spec.ts" },
  ],
});
