// Seeing a game on the site, and what it stores.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  DEEP,
  expect,
  expectInView,
  linkTo,
  PHONE,
  PHONE_ON_SIDE,
  press,
  read,
  SAMPLE,
  test,
} from "./support";

test("it opens on the first sample, with under 500 KB", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.locator(".answer")).toHaveText("33");
  await expect(page.locator("footer")).toContainText(/Baekjoon.*청소년 상어.*Codetree.*술래잡기 체스/);
  await page.click("#tab-check");
  await page.setInputFiles("#file", "../examples/wrong.py");
  await expect(page.locator(".tok-keyword").first()).toBeVisible();
  const file = (url) => new URL(`../dist/${url.replace("/teenshark/", "") || "index.html"}`, import.meta.url);
  const sizes = site.requests.map((url) => gzipSync(readFileSync(file(url))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(500_000);
});

test("a board is read in any form, and an error is pointed at", async ({ page, site }) => {
  await page.goto(site.url);
  await page.fill("#board", `예제 입력 2\n${read("examples/sample2.txt").replaceAll(" ", ", ")}`);
  await expect(page.locator(".answer")).toHaveText("43");
  await page.fill("#board", SAMPLE + read("examples/sample3.txt"));
  await page.selectOption("#which select", "2 / 2");
  await expect(page.locator(".answer")).toHaveText("76");
  await page.fill("#board", SAMPLE.replace("14 7", "14 9"));
  await expect(page.locator("#board-error p")).toContainText("2:12");
  await expect(page.locator("#board-error mark")).toHaveText("9");
  await page.click("#deep");
  await expect(page.locator("#board-error")).toBeHidden();
  expect(await page.locator(".node").count()).toBeGreaterThanOrEqual(100);
});

test("the address holds the board, the route and the step", async ({ page, site }) => {
  await page.goto(site.url);
  await page.locator(".node").last().click();
  await page.click(".back");
  await expect(page).toHaveURL(`${site.url}${linkTo(SAMPLE)}&route=7,8&step=32`);
  const sentence = await page.locator(".sentence").innerText();
  await page.reload();
  await expect(page.locator(".sentence")).toHaveText(sentence);
});

// These are what users have stored. Add to them, but never change one.
test("links of format 1 keep their meaning", async ({ page, site }) => {
  const board = "#board=7,6,2,3,15,6,9,8,3,1,1,8,14,7,10,1,6,1,13,6,4,3,11,4,16,1,8,7,5,2,12,2";
  const meanings = [
    ["", "7 + 15 + 11 = 33", "Sixteen fish"],
    ["&route=7,12,6&step=18", "7 + 12 + 6 = 25", "eats fish 12"],
    ["&route=7,12&step=17&view=game", "7 + 12 + 6 = 25", "can eat one of these fish: 12, 15, 8"],
    ["&step=999&unknown=1", "7 + 15 + 11 = 33", "is the answer"],
  ];
  for (const [fields, route, sentence] of meanings) {
    await page.goto(site.url + board + fields);
    await expect(page.locator(".route")).toHaveText(route);
    await expect(page.locator(".sentence")).toContainText(sentence);
  }
});

test("a draft of format 1 opens whole", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.locator(".answer")).toBeVisible();
  await page.evaluate(() =>
    Object.assign(localStorage, {
      "teenshark.source": "// 상어\nint main() {}",
      "teenshark.language": "cpp",
      "teenshark.log": "1 2 3 4",
      "teenshark.speech": "ko",
    }),
  );
  await page.reload();
  await page.click("#tab-check");
  await expect(page.locator("#editor .cm-line")).toHaveText(["// 상어", "int main() {}"]);
  await expect(page.locator("#language")).toHaveValue("cpp");
  await expect(page.locator("#log-text .cm-line")).toHaveText("1 2 3 4");
  await expect(page.locator("#tab-game")).toHaveText("진행 보기");
});

test("a draft of format 2 opens whole", async ({ page, site }) => {
  await page.goto(`${site.url}#view=check`);
  await expect(page.locator("#editor")).toBeVisible();
  await page.evaluate(() =>
    Object.assign(localStorage, {
      "teenshark.source": "print(1)",
      "teenshark.language": "py",
      "teenshark.basis": "named",
      "teenshark.earlier.source.1790000000000.k3": '{"text":"// 상어\\nint main() {}","language":"cpp"}',
    }),
  );
  await page.reload();
  await expect(page.locator("#editor .cm-line")).toHaveText("print(1)");
  await page.click("#earlier-source summary");
  await page.click(".bring-back");
  await expect(page.locator("#editor .cm-line")).toHaveText(["// 상어", "int main() {}"]);
  await expect(page.locator("#language")).toHaveValue("cpp");
});

test("the licences of what the site ships are linked", async ({ page, site }) => {
  await page.goto(site.url);
  const href = await page
    .getByRole("link", { name: "Licences" })
    .evaluate((it: HTMLAnchorElement) => it.href);
  const text = await (await fetch(href)).text();
  const names = ["@codemirror/view", "Marijn Haverbeke", "tree-sitter-cpp", "wasm-bindgen", "Unicode, Inc."];
  const licences = ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "LLVM Exceptions"];
  expect([...names, ...licences].filter((part) => !text.includes(part))).toEqual([]);
});

test("a broken link says what is wrong with it, as text", async ({ page, site }) => {
  await page.goto(`${site.url}${linkTo(SAMPLE)}&route=7,3&step=x`);
  await page.click(".on");
  await expect(page.locator("#bad-route")).toBeVisible();
  await page.locator(".node").last().click();
  await expect(page.locator("#bad-route")).toBeHidden();
  await page.goto(`${site.url}#board=7,6,2,3,15,6,9,<b>8`);
  await expect(page.locator("#board-error")).toBeVisible();
  await expect(page.locator("#board")).toHaveValue("7 6 2 3 15 6 9 <b>8");
});

test("changing the language keeps the step", async ({ page, site }) => {
  await page.goto(`${site.url}${linkTo(SAMPLE)}&route=7,12&step=18`);
  await page.click("#speak");
  await expect(page.locator(".sentence")).toContainText("12번 물고기를 먹고");
});

test("a fish that appears twice is marked in both places", async ({ page, site }) => {
  await page.goto(site.url);
  // Between the two, 8 is also a direction.
  await page.fill("#board", SAMPLE.replace("2 3 15", "8 3 15"));
  await expect(page.locator("#board-error pre")).toHaveText(["7 6 8 3 15 6 9 8", "16 1 8 7 5 2 12 2"]);
  await page.locator("#board-error button").first().click();
  await page.keyboard.type("2");
  await expect(page.locator("#board")).toHaveValue(SAMPLE);
});

test("a stray key in the board stops its link from being copied, and loses no place", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}${linkTo(SAMPLE)}&route=7,12&step=18`);
  await page.locator("#board").press("Control+End");
  await press(page, "x");
  await expect(page.locator("#share button")).toBeDisabled();
  await press(page, "Backspace");
  await expect(page.locator("#share button")).toBeEnabled();
  await expect(page.locator(".sentence")).toContainText("eats fish 12");
});

test("after any click, the keys do what the tooltips say", async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 600 });
  await page.goto(site.url);
  const [slider, play] = [page.locator(".slider"), page.locator(".play")];
  for (const clicked of ["#tab-game", ".back", ".node >> nth=1", ".slider", "#samples button >> nth=0"]) {
    await page.click(clicked, { force: true });
    // A sample brings the game into view in the next frame.
    const scrolled = await page.evaluate(() => new Promise(requestAnimationFrame).then(() => scrollY));
    await press(page, "Home", "ArrowUp", "ArrowLeft");
    await expect(slider).toHaveValue("0");
    await press(page, "End", "ArrowDown");
    await expect(slider).toHaveValue((await slider.getAttribute("max"))!);
    await press(page, " ");
    await expect(play).toHaveText("Pause");
    await press(page, " ");
    await expect(play).toHaveText("Play");
    expect(await page.evaluate(() => scrollY), clicked).toBe(scrolled);
  }
});

test("on a phone the buttons stay put on a detour, with the board's box in view", async ({ page, site }) => {
  await page.setViewportSize({ ...PHONE, height: 800 });
  await page.goto(`${site.url}${linkTo(SAMPLE)}&route=7,12&step=10`);
  await page.locator(".controls").evaluate((it) => it.scrollIntoView());
  await expect(page.locator("#board-box")).toBeInViewport();
  const { x, y } = (await page.locator(".on").boundingBox())!;
  for (let step = 11; step < 40; step++) {
    await page.mouse.click(x + 20, y + 20);
    await expect(page.locator(".slider")).toHaveValue(`${step}`);
    expect((await page.locator(".on").boundingBox())!.y).toBe(y);
  }
});

test("on a phone the sea, the answer and the current dot come into view", async ({ page, site }) => {
  const expectGame = (dot = ".node.here") => expectInView(page, ".sea", ".answer", ".controls", dot);
  await page.setViewportSize(PHONE_ON_SIDE);
  await page.goto(`${site.url}${linkTo(DEEP)}&step=150`);
  await expectGame();
  await page.setViewportSize(PHONE);
  await expectGame();
  await page.setViewportSize(PHONE_ON_SIDE);
  await expectGame();
  await page.setViewportSize(PHONE);
  await page.click("#samples button >> nth=1");
  await expectGame(".node >> nth=0");
  await page.locator("#board").press("Control+a");
  await press(page, "Control+x");
  await page.locator("#board").scrollIntoViewIfNeeded();
  await press(page, "Control+v");
  await expectGame(".node >> nth=0");
});
