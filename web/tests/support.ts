import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { preview } from "vite";

const ROOT = join(import.meta.dirname, "../..");

export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const SAMPLE = read("examples/sample1.txt");
/** A game with a large tree. */
export const DEEP = read("tests/data/deep.tsv").split("\n")[1].split("\t")[0];
export const linkTo = (board) => `#board=${board.trim().split(/\s+/).join(",")}`;

export const PHONE = { width: 360, height: 640 };
export const PHONE_ON_SIDE = { width: 740, height: 340 };
/** For a check, which may have a language to load. */
export const PATIENT = { timeout: 120_000 };

let command;

export function teenshark(args, input = "") {
  command ??= execFileSync("cargo", ["build", "--locked", "--quiet", "--message-format=json"], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: Infinity,
  })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable)
    .findLast(Boolean);
  return spawnSync(command, ["--lang", "en", ...args], { cwd: ROOT, input, encoding: "utf8" }).stdout;
}

export function scratchFile(name, contents) {
  const path = base.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}

export async function openFile(page: Page, name, contents) {
  // The picker is listened to once the core has loaded, as the editor is made.
  await page.locator("#editor .cm-content").waitFor({ state: "attached" });
  await page.setInputFiles("#file", scratchFile(name, contents));
  await expect(page.locator("#file")).toHaveValue("");
}

/** Over all that an editor holds. */
export async function paste(page: Page, text, editor = "#editor") {
  const content = page.locator(`${editor} .cm-content`);
  await content.press("Control+a");
  await content.evaluate((content, text) => {
    const clipboardData = { getData: () => text };
    content.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, text);
}

export async function press(page: Page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function expectInView(page: Page, ...selectors) {
  for (const selector of selectors) await expect(page.locator(selector)).toBeInViewport({ ratio: 0.95 });
}

/** Has the command write a page, and opens that from the disk. */
export async function openWritten(page: Page, args, input = "") {
  const path = base.info().outputPath("page.html");
  teenshark([...args, "--html", path], input);
  await page.goto(pathToFileURL(path).href);
}

type Site = { url: string; requests: string[]; broken?: RegExp; stuck?: RegExp };

export const test = base.extend<{ site: Site }>({
  /** The built site, served from a folder as Pages does. Requests that match `broken` fail, and one
   * that matches `stuck` is never answered. */
  site: async ({}, use) => {
    const site: Site = { url: "", requests: [] };
    const intercept = (request, response, next) => {
      site.requests.push(request.url);
      // Nothing is cached, as may be so in a private window.
      response.setHeader("Cache-Control", "no-store");
      delete request.headers["if-none-match"];
      if (site.broken?.test(request.url))
        response.writeHead(503, { "Content-Type": "text/javascript" }).end();
      else if (site.stuck?.test(request.url)) site.stuck = undefined;
      else next();
    };
    const server = await preview({
      root: join(ROOT, "web"),
      base: "/teenshark/",
      logLevel: "silent",
      preview: { host: "127.0.0.1", port: 0 },
      plugins: [
        { name: "intercept", configurePreviewServer: ({ middlewares }) => void middlewares.use(intercept) },
      ],
    });
    site.url = server.resolvedUrls!.local[0];
    await use(site);
    await server.close();
  },

  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    // Firefox reports the import of a worker that is stopped as it loads. One that matters fails its check.
    const isOfStoppedWorker = (error) => error.message.includes("dynamically imported module: blob:");
    expect(errors.filter((error) => !isOfStoppedWorker(error))).toEqual([]);
  },
});

export { expect };
