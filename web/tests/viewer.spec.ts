// The viewer, on the pages that the command writes.
import {
  DEEP,
  expect,
  expectInView,
  openWritten,
  PHONE,
  PHONE_ON_SIDE,
  press,
  read,
  SAMPLE,
  scratchFile,
  test,
} from "./support";

const scrollOf = (locator) => locator.evaluate((it) => [it.scrollLeft, it.scrollTop]);

test("a game is played, and a file's name stays text", async ({ page }) => {
  const name = "<!--<script><img src=x onerror=alert(1)>.txt";
  await openWritten(page, ["trace", scratchFile(name, SAMPLE)]);
  await expect(page.locator(".name")).toHaveText(name);
  await press(page, " ");
  await expect(page.locator(".sentence")).toContainText("Fish 2");
  await press(page, "End");
  await expect(page.locator(".play")).toHaveText("Play");
  await expect(page.locator(".sentence")).toContainText("Its total, 33, is the answer.");
  await page.locator("input").fill("1");
  await expect(page.locator(".sum")).toHaveText("7");
});

test("a detour is marked as one, and leads back to the best route", async ({ page }) => {
  await openWritten(page, ["trace", "--route", "7,12"], SAMPLE);
  await expect(page.locator(".node.loaded > text")).toHaveText(["7", "12", "6"]);
  await expect(page.locator(".node.best > text")).toHaveText(["7", "15", "11"]);
  await press(page, "ArrowDown");
  await expect(page.locator(".prey text")).toHaveText(["= 25", "★ 33", "= 15"]);
  await expect(page.locator(".badges")).toBeVisible();
  await press(page, "ArrowDown");
  await expect(page.locator(".prey text")).toHaveText(["= 25"]);
  await page.locator(".node").first().click();
  await press(page, "End");
  await expect(page.locator(".sentence")).toContainText(
    "not the best: its total is 25, and the answer is 33",
  );
  await page.locator(".to-best").click();
  await expect(page.locator(".route")).toHaveText("7 + 15 + 11 = 33");
  await expect(page.locator(".to-best")).toBeHidden();
});

test("the prey and the map work by keyboard", async ({ page }) => {
  await openWritten(page, ["trace"], SAMPLE);
  await press(page, "ArrowDown", "Tab", " ");
  await expect(page.locator(".sum")).toHaveText("19");
  await expect(page.locator(".play")).toHaveText("Play");
  await page.locator(".node[tabindex='0']").focus();
  await press(page, "ArrowDown", "Enter");
  await expect(page.locator(".route")).toHaveText("7 + 8 = 15");
});

test("a game that ends at the first bite says so at once", async ({ page }) => {
  await openWritten(page, ["trace"], SAMPLE.replace("7 6", "7 1"));
  await expect(page.locator(".notice")).toContainText("ends at the first bite");
});

test("on a phone the buttons stay put, and a dot takes a finger", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openWritten(page, ["trace"], DEEP);
  const places = await page
    .locator(".on")
    .evaluate((next: HTMLElement) =>
      Array.from({ length: 120 }, () => (next.click(), next.getBoundingClientRect().y)),
    );
  expect(new Set(places).size).toBe(1);
  const dot = page.locator(".node").last();
  expect((await dot.boundingBox())!.width).toBeGreaterThanOrEqual(43);
  await dot.click();
  await expect(page.locator(".sea")).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
});

test("on a phone's side the sea and the buttons fit together", async ({ page }) => {
  await page.setViewportSize(PHONE_ON_SIDE);
  await openWritten(page, ["trace"], DEEP);
  await page.locator(".replay").evaluate((it) => it.scrollIntoView());
  await expectInView(page, ".sea", ".controls", ".sentence");
});

test("the map stays where it is scrolled to during play", async ({ page }) => {
  await openWritten(page, ["trace"], DEEP);
  await press(page, "ArrowDown", "ArrowLeft", " ");
  const map = page.locator(".map-window");
  await map.evaluate((it) => (it.scrollTop = 500));
  const scrolled = await scrollOf(map);
  await expect(page.locator(".node.eaten")).toHaveCount(2);
  expect(await scrollOf(map)).toEqual(scrolled);
});

test("a report opens at the first wrong step, and comes back to it", async ({ page }) => {
  await openWritten(page, ["check", "examples/wrong.cpp"]);
  await expect(page.locator(".findings h2")).toHaveText("WA: wrong answer");
  await expect(page.locator(".findings")).toContainText("a simpler counterexample");
  await expect(page.locator(".input pre")).toHaveText(/^(\d+\s){32}$/);
  const [line, wrongCells] = [
    page.locator(".source .current"),
    page.locator(".walk .differs:not(.under-way)"),
  ];
  const blamed = page.locator(".findings .listing li", { hasText: "std::swap" });
  await expect(blamed.locator("mark")).toContainText("std::swap");
  await expect(blamed.locator(".note")).toContainText("direction");
  await expect(line).toContainText("std::swap");
  await expect(wrongCells).toHaveCount(2);
  await page.locator(".source li", { hasText: "Fish meal" }).click();
  await expect(line).toContainText("Fish meal");
  await expect(wrongCells).toHaveCount(0);
  await press(page, "End");
  await expect(page.locator(".walk .sentence")).toContainText("no right board");
  await expect(page.locator(".walk .shark:not(.gone)")).toHaveCount(2);
  await page.locator(".follow").click();
  await expect(wrongCells).toHaveCount(2);
});

test("keys go to the player that was clicked, and scroll the page where none is in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 1200 });
  await openWritten(page, ["check", "examples/wrong.cpp"]);
  const steps = () =>
    page.locator("input").evaluateAll((all: HTMLInputElement[]) => all.map((it) => it.valueAsNumber));
  const [walk, game] = await steps();
  await page.locator(".walk").evaluate((it) => it.scrollIntoView());
  await page.click(".replay .on");
  await expectInView(page, ".strides", ".controls");
  await press(page, "ArrowRight");
  expect(await steps()).toEqual([walk, game + 2]);
  await page.click(".by-line .on");
  await press(page, "ArrowRight");
  expect(await steps()).toEqual([walk + 2, game + 2]);
  await page.setViewportSize(PHONE);
  await page.click("h1");
  const scrolled = await page.evaluate(() => scrollY);
  await press(page, "ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  expect(await steps()).toEqual([walk + 2, game + 2]);
});

test("a fish in the shark's cell leaves both visible", async ({ page }) => {
  const source = read("tests/programs/shark.py").replace(" and (nx, ny) != (sx, sy)", "");
  await openWritten(page, ["check", scratchFile("main.py", source)]);
  await expect(page.locator(".walk .shark.aside")).toHaveCount(1);
});

test("a sanitizer's finding and a wrong print are on the page", async ({ page }) => {
  const crashing =
    '#include <cstdio>\nint a[4], n;\nint main() { scanf("%d", &n);\nprintf("%d", a[n + 4]); }';
  await openWritten(page, ["check", scratchFile("main.cpp", crashing)]);
  await expect(page.locator(".findings")).toContainText("out of bounds");
  const printing = `console.log(${JSON.stringify(read("examples/wrong.log"))})`;
  await openWritten(page, ["check", "--input", "examples/sample1.txt", scratchFile("main.js", printing)]);
  await expect(page.locator(".findings .claim")).toContainText("stdout");
  await expect(page.locator(".findings .sea")).toHaveCount(2);
});
