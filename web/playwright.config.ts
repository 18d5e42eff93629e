import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig, type Project } from "@playwright/test";

/** Installed browsers are used. Playwright is held at 1.64: later ones need a Firefox after 157. */
function project(names: string[], use: Project["use"]): Project[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (executablePath) return [{ name: names[0], use: { ...use, launchOptions: { executablePath } } }];
  if (process.env.CI) throw new Error(`CI skips no test, but lacks ${names[0]}`);
  console.warn(`SKIPPED the tests in ${names[0]}: it is not on the PATH`);
  return [];
}

export default defineConfig({
  testDir: "tests",
  workers: 1,
  // For a busy machine. A check that hangs fails sooner, by its own limit.
  timeout: 360_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { viewport: { width: 1366, height: 768 } },
  projects: [
    ...project(["chromium", "google-chrome"], { browserName: "chromium" }),
    ...project(["firefox", "firefox-esr"], { browserName: "firefox", channel: "moz-firefox" }),
  ],
});
