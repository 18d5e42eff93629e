// Nothing that a user typed is lost.
import type { Page } from "@playwright/test";
import { expect, linkTo, openFile, paste, PATIENT, read, SAMPLE, test } from "./support";

const DRAFT = "print('a draft of my own')";
const [SECOND, THIRD] = [2, 3].map((number) => read(`examples/sample${number}.txt`).trimEnd());
const lines = (page: Page) => page.locator("#editor .cm-line");
const log = (page: Page) => page.locator("#log-text .cm-content");

async function write(page: Page, url) {
  await page.bringToFront();
  await page.goto(`${url}#view=check`);
  await page.locator("#editor .cm-content").pressSequentially(DRAFT);
}

async function bringBack(page: Page, kind, text) {
  await page.click(`#earlier-${kind} summary`);
  await page.locator(`#earlier-${kind} li`, { hasText: text }).locator(".bring-back").click();
}

test("tabs keep in step", async ({ page, site, context }) => {
  const older = await context.newPage();
  await older.goto(`${site.url}#view=check`);
  await write(page, site.url);
  await page.selectOption("#language", "js");
  await page.click("#tab-log");
  await paste(page, "1 2 3 4", "#log-text");
  await older.bringToFront();
  await expect(lines(older)).toHaveText(DRAFT);
  await expect(older.locator("#language")).toHaveValue("js");
  await expect(log(older)).toHaveText("1 2 3 4");
  await expect(older.locator("#example")).toBeHidden();
  await lines(older).click();
  await older.keyboard.type(";");
  await expect(lines(page)).toHaveText(`${DRAFT};`);
  await page.reload();
  await expect(lines(page)).toHaveText(`${DRAFT};`);
});

test("a tab that has missed a save does not erase it", async ({ page, site }) => {
  await write(page, site.url);
  await page.evaluate(() => localStorage.setItem("teenshark.source", "saved elsewhere"));
  await page.keyboard.type(";");
  await bringBack(page, "source", "saved elsewhere");
  await expect(lines(page)).toHaveText("saved elsewhere");
});

test("a replaced draft is brought back after a reload, on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await write(page, site.url);
  await openFile(page, "main.cpp", "int main() { return 0; }");
  await paste(page, "console.log('pasted over it')");
  await page.reload();
  await bringBack(page, "source", DRAFT);
  await expect(lines(page)).toHaveText(DRAFT);
  await expect(page.locator("#language")).toHaveValue("py");
  await page.click("#earlier-source summary");
  await expect(page.locator("#earlier-source pre")).toHaveText([/pasted/, /int main/]);
  page.once("dialog", (dialog) => void dialog.accept());
  await page.locator(".delete").first().click();
  await expect(page.locator("#earlier-source pre")).toHaveText([/int main/]);
});

test("a file goes to the box that it is for, or is refused", async ({ page, site }) => {
  await write(page, site.url);
  const refused = { "sea.png": "\x89PNG", "sea.svg": "<svg/>", "main.exe": "MZ\0\0", "main.py": "" };
  for (const [name, contents] of Object.entries(refused)) {
    await openFile(page, name, contents);
    await expect(page.locator("#refusal")).toContainText("not opened");
  }
  await openFile(page, "input.txt", SECOND);
  await expect(page.locator("#game .answer")).toHaveText("43");
  for (const log of ["first", "second"]) await openFile(page, "run.log", log);
  await page.reload();
  await bringBack(page, "log", "first");
  await expect(log(page)).toHaveText("first");
  await expect(lines(page)).toHaveText(DRAFT);
});

test("a full browser says so, and keeps the replaced draft", async ({ page, site }) => {
  await write(page, site.url);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await openFile(page, "main.py", "print(2)");
  await expect(page.locator("#unsaved-source")).toBeVisible();
  await bringBack(page, "source", DRAFT);
  await expect(lines(page)).toHaveText(DRAFT);
});

test("keys after a click in the stepper, or after a comparison, edit nothing", async ({ page, site }) => {
  await page.goto(`${site.url}#view=check`);
  await page.click("#example");
  await page.locator(".likeliest").click(PATIENT);
  await page.locator("#editor .cm-gutterElement", { hasText: /^33$/ }).click();
  for (const key of ["ArrowLeft", " "]) await page.keyboard.press(key);
  expect(await page.evaluate(() => localStorage.getItem("teenshark.source"))).toBe(read("examples/wrong.py"));
  await page.click("#tab-log");
  await paste(page, read("examples/wrong.log"), "#log-text");
  await page.click("#log .start");
  await expect(page.locator("#log .claim")).toBeVisible();
  await page.keyboard.press(" ");
  expect(await page.evaluate(() => localStorage.getItem("teenshark.log"))).toBe(read("examples/wrong.log"));
});

test("a board or a view is an entry in the history, and a step is not", async ({ page, site }) => {
  const [board, back] = [page.locator("#board"), () => page.evaluate(() => history.back())];
  await page.goto(site.url);
  await board.fill(`${SECOND}\n${THIRD}`);
  await page.selectOption("#which select", "2 / 2");
  for (let i = 0; i < 3; i++) await page.click(".on");
  await page.click("#random");
  await board.fill("1 2 3 half typed");
  await page.click("#samples button");
  await page.click("#tab-check");
  await back();
  await expect(page.locator("#game .answer")).toBeVisible();
  await back();
  await expect(board).toHaveValue("1 2 3 half typed");
  await back();
  await expect(board).toHaveValue(/^(\d+\s?){32}$/);
  await back();
  await expect(board).toHaveValue(`${SECOND}\n${THIRD}`);
  await expect(page).toHaveURL(new RegExp(`${linkTo(THIRD)}&.*step=3$`));
  await back();
  await expect(page.locator(".answer")).toHaveText("43");
  await back();
  await expect(board).toHaveValue(SAMPLE.trimEnd());
});

test("a typed board outlasts its tab, once, and the board before it is a step back", async ({
  page,
  site,
  context,
}) => {
  await page.goto(site.url);
  await page.locator("#board").press("Control+End");
  for (const key of ["Backspace", "3"]) await page.keyboard.press(key);
  await page.evaluate(() => history.back());
  await expect(page.locator("#board")).toHaveValue(SAMPLE.trimEnd());
  const later = await context.newPage();
  await later.goto(site.url);
  await bringBack(later, "board", "12 3");
  await expect(later.locator("#board")).toHaveValue(/12 3$/);
  await expect(later.locator("#earlier-board summary")).toHaveAttribute("data-count", "1");
});
