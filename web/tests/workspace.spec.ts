// Checking, understanding and editing in one place.
import type { Page } from "@playwright/test";
import {
  expect,
  expectInView,
  linkTo,
  openFile,
  paste,
  PATIENT,
  PHONE,
  press,
  read,
  teenshark,
  test,
} from "./support";

const current = (page: Page) => page.locator("#editor .current");
const sentence = (page: Page) => page.locator(".walk .sentence");
const number = (page: Page, line) =>
  page.locator("#editor .cm-gutterElement").getByText(`${line}`, { exact: true });

/** Where it is. In Firefox, Playwright's own click first scrolls it to the middle. */
async function clickInPlace(page: Page, selector) {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function checkExample(page: Page, url) {
  await page.goto(`${url}#view=check`);
  await page.click("#example");
  await expect(page.locator(".walk")).toBeVisible(PATIENT);
}

test("the editor, the cause and the steps share a laptop's screen, and step by what matters", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  await checkExample(page, site.url);
  await expectInView(page, ".at-fault", "#check .start", "#check .claim", ".remedy", ".findings mark");
  await expectInView(page, ".walk");
  await expect(page.locator(".remedy")).toContainText("copy.deepcopy(board)");
  await expect(page.locator(".source, .at-line").filter({ visible: true })).toHaveCount(0);
  await expect(sentence(page)).toContainText("Fish 5 is missing");

  await press(page, "Shift+ArrowLeft");
  await expect(sentence(page)).toContainText("eats fish 5");
  await expect(current(page)).toHaveText("board[x][y][0] = 0");
  await press(page, "ArrowDown");
  await expect(sentence(page)).toContainText("Fish 2");
  await expect(page.locator(".walk .differs")).toHaveCount(0);
  await press(page, "ArrowLeft");
  await expect(page.locator(".walk .under-way")).toHaveCount(4);
  await clickInPlace(page, ".by-branch .back");
  await expect(sentence(page)).toContainText("can eat one of these fish");

  await clickInPlace(page, "#check .start");
  await expect(sentence(page)).toContainText("Fish 5 is missing", PATIENT);
  await press(page, " ");
  await expect(page.locator("#check .stop")).toBeHidden();
  await expect(current(page)).toHaveText("board = [row[:] for row in board]");
  await expect(page.locator("#editor .current .at-fault")).toHaveText("row[:]");
  await expect(page.locator(".findings .current")).toContainText("row[:]");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a check after an edit shows the parts that have become right", async ({ page, site }) => {
  const whole = read("examples/wrong.py");
  const checkAgain = async (text, said) => {
    await paste(page, text);
    await page.click("#check .start");
    await expect(page.locator(".findings")).toContainText(said, PATIENT);
  };
  await page.goto(`${site.url}#view=check`);
  await checkAgain(whole.replace("print(dfs(sea, 0, 0))", ""), "Right so far: input. Next");
  await expect(page.locator(".parts .right")).toHaveText(["input"]);
  await expect(page.locator(".parts .next")).toHaveText("fish moves");
  await expect(page.locator(".now-right")).toHaveCount(0);
  await checkAgain(`${whole})`, "CE");
  await checkAgain(whole, "Right since your last check: fish moves.");
  await expect(page.locator(".parts .wrong")).toHaveText("restoring");
  await page.click("#speak");
  await expect(page.locator(".parts .gained")).toHaveText("물고기 이동");
  await checkAgain(whole.replace("row[:] for", "[fish[:] for fish in row] for"), "AC");
  await expect(page.locator(".parts .right")).toHaveCount(7);
  await expect(page.locator(".parts .gained")).toHaveCount(5);
});

test("a clicked line is stepped to, after an edit too, and another language keeps the step", async ({
  page,
  site,
}) => {
  await checkExample(page, site.url);
  await page.locator(".likeliest").click();
  await press(page, "End", "Enter", "#");
  await number(page, 34).click();
  await expect(current(page)).toHaveText("prey, d = board[x][y]");
  const values = await page.locator(".numbers").innerText();
  await number(page, 34).click();
  await expect(page.locator(".numbers")).not.toHaveText(values, { useInnerText: true });
  await number(page, 30).click();
  await expect(sentence(page)).toContainText("does not run");
  const step = await page.locator(".walk .slider").inputValue();
  await page.click("#speak");
  await expect(page.locator(".follow")).toHaveText("원인 따라가기");
  await expect(page.locator(".walk .slider")).toHaveValue(step);
  await expect(current(page)).toHaveText("prey, d = board[x][y]");
});

test("on a phone a step shows its line, and the buttons stay put", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await checkExample(page, site.url);
  await expectInView(page, ".findings h2", "#check .claim");
  await page.locator(".walk").evaluate((it) => it.scrollIntoView());
  const place = await page.locator(".strides").boundingBox();
  for (const button of [".follow", ".by-fish .back", ".by-branch .on", ".by-bite .on"]) {
    await clickInPlace(page, button);
    expect(await page.locator(".strides").boundingBox()).toEqual(place);
  }
  await expect(page.locator(".at-line")).toHaveText("board[x][y][0] = 0");
  await expectInView(page, ".at-line", ".walk .seas", ".walk .sentence");
});

test("a program is run on the learner's own board, from the game and back", async ({ page, site }) => {
  const own = "examples/sample2.txt";
  const { verdict, board, cause } = JSON.parse(
    teenshark(["check", "--json", "--input", own, "examples/wrong.py"]),
  );
  await page.goto(site.url + linkTo(read(own)));
  await openFile(page, "wrong.py", read("examples/wrong.py"));
  await page.click("#tab-game");
  await page.click("#run-here");
  await expect(page.locator(".walk")).toBeVisible(PATIENT);
  const json = JSON.parse((await page.locator("#check .result").getAttribute("data-json"))!);
  expect(json).toMatchObject({ verdict, board, cause });
  await page.click("#samples button >> nth=2");
  await expect(page.locator(".findings .notice")).toContainText("changed the board");
  await page.click(".findings .see-game");
  await expect(page.locator(".answer")).toHaveText("43");
  await expect(page.locator("#game .sum")).not.toHaveText("0");
  await page.evaluate(() => history.back());
  await expect(page.locator(".walk")).toBeVisible();
});

test("a log's wrong print is marked in place, on a phone too", async ({ page, site }) => {
  const log = `${"looking for fish\n".repeat(99)}${read("examples/wrong.log")}`;
  const { first_wrong_line: line } = JSON.parse(
    teenshark(["compare", "--json", "examples/sample1.txt", "-"], log),
  );
  await page.setViewportSize(PHONE);
  await page.goto(`${site.url}#view=log`);
  await paste(page, log, "#log-text");
  await page.click("#log .start");
  await expect(page.locator("#log .claim")).toContainText(`line ${line}:`);
  await expect(page.locator("#log .blamed")).toHaveText(log.split("\n").slice(line - 1, line + 3));
  await expectInView(
    page,
    "#log .blamed >> nth=0",
    "#log .blamed >> nth=3",
    `#log .cm-gutter >> text="${line}"`,
    "#log .claim",
  );
  await page.click("#log .see-game");
  await expect(page.locator("#game .sum")).toHaveText("7");
});
