// Checking a solution on the site.
import type { Page } from "@playwright/test";
import { expect, read, scratchFile, teenshark, test } from "./support";

const PATIENT = { timeout: 120_000 };
const result = (page: Page) => page.locator("#check .result");

async function load(page: Page, name, text) {
  await page.setInputFiles("#file", scratchFile(name, text));
  await expect(page.locator("#check .message")).toBeVisible();
}

/** What the site says of a program, as `check --json` would. */
async function check(page: Page, name, text) {
  await load(page, name, text);
  await page.click("#check .start");
  await expect(page.locator("#check .findings")).toBeVisible(PATIENT);
  return JSON.parse((await result(page).getAttribute("data-json"))!);
}

/** Each program is the right one with a text replaced. */
async function expectVerdicts(page: Page, name, cases) {
  const right = read(`tests/programs/${name}`);
  for (const [old, text, verdict] of cases) {
    expect(right).toContain(old);
    expect(
      (
        await check(
          page,
          name,
          right.replace(old, () => text),
        )
      ).verdict,
      text,
    ).toBe(verdict);
  }
}

test.beforeEach(({ page, site }) => page.goto(`${site.url}#view=check`));

test("the counterexample and the cause are the command's", async ({ page }) => {
  for (const name of ["wrong.py", "wrong.cpp"]) {
    const { verdict, board, cause, mistakes } = JSON.parse(
      teenshark(["check", "--json", `examples/${name}`]),
    );
    const source = read(`examples/${name}`);
    expect(await check(page, name, source)).toMatchObject({ verdict, board, cause, mistakes });
    await expect(page.locator(".likeliest")).toHaveText(source.split("\n")[cause.lines[0] - 1]);
    await expect(page.locator(".at-wrong .current")).toBeVisible();
  }
});

test("a learner fixes the line and checks again, and the draft survives", async ({ page }) => {
  await page.click("#example");
  await page.locator(".findings li").first().click(PATIENT);
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("board = [[fish[:] for fish in row] for row in board]");
  await expect(page.locator(".findings .notice")).toContainText("edited");
  await page.reload();
  await page.click("#check .start");
  await expect(page.locator(".findings h2")).toHaveText("AC: accepted", PATIENT);
  await page.click("#speak");
  await expect(page.locator(".findings h2")).toHaveText("AC: 맞았습니다");
});

test("Python gets each verdict", async ({ page }) => {
  const [start, end] = ["sea = []", "print(dfs(sea, 0, 0))"];
  await expectVerdicts(page, "shark.py", [
    [
      start,
      "import copy, os; assert not hasattr(copy, 'x') and not os.path.exists('f'); copy.x = open('f', 'w'); input = open(0).readline; sea = []",
      "AC",
    ],
    [start, "sea = []; input = open('../input.txt').readline", "AC"],
    [end, "import os; print(dfs(sea, 0, 0)); os._exit(0)", "WA"],
    [end, "print(dfs(sea, 0, 0)", "CE"],
    [end, "while True: print('x' * 9999)", "OLE"],
    [end, "print(dfs(sea, 0, 9))", "RE"],
    [end, "import sys; sys.setrecursionlimit(10**9)\ndef f(): return max(f() for _ in [0])\nf()", "RE"],
    [end, "while True: pass", "TLE"],
  ]);
  await expect(page.locator(".findings li").first()).toHaveText("while True: pass");
});

test("C and C++ get each verdict", async ({ page }) => {
  expect((await check(page, "shark.c", read("tests/programs/shark.c"))).verdict).toBe("AC");
  expect((await check(page, "main.cpp", read("tests/data/programs/rel_in.cpp"))).remarks[0].kind).toBe(
    "reads-file",
  );
  const outOfRange = read("tests/programs/shark.c").replace(
    /int main\(.*\) {/,
    "int spare[2];\n$& int two = 2; two = spare[two];",
  );
  expect((await check(page, "main.c", outOfRange)).remarks[0].subject).toContain("index 2 out of bounds");
  const cases = {
    CE: "x;",
    OLE: 'for (;;) puts("0123456789012345678901234567890123456789");',
    RE: "abort();",
    TLE: "for (;;);",
  };
  for (const [verdict, body] of Object.entries(cases)) {
    const source = `#include <stdio.h>\n#include <stdlib.h>\nint main() { ${body} }`;
    expect((await check(page, "main.c", source)).verdict).toBe(verdict);
  }
  await load(page, "main.cpp", "#include <bits/stdc++.h>\nint main() { try { throw 1; } catch (int) {} }");
  await page.click("#check .start");
  await expect(result(page)).toContainText("needs the teenshark command", PATIENT);
});

test("JavaScript gets each verdict, however it reads", async ({ page }) => {
  const reading = 'const input = require("fs").readFileSync(0, "utf8")';
  const end = "console.log(String(dfs(start, 0)));";
  await expectVerdicts(page, "shark.js", [
    [
      reading,
      'import { readFileSync } from "node:fs"; const input = readFileSync("/dev/stdin").toString()',
      "AC",
    ],
    [
      reading,
      'let all = ""; for await (const line of require("readline").createInterface({})) all += ` ${line}`; const input = all',
      "AC",
    ],
    [
      end,
      'require("readline").createInterface({ input: process.stdin }).on("close", () => { console.log(dfs(start, 0)); process.exit(); });',
      "AC",
    ],
    [end, "console.log([dfs(start, 0)]);", "WA"],
    [end, "start[99].num;", "RE"],
    [end, "}", "CE"],
    [end, "for (;;) console.log('x'.repeat(9999));", "OLE"],
    [end, "for (;;);", "TLE"],
  ]);
});

test("a check can be stopped, and the next one works", async ({ page }) => {
  await load(page, "main.js", "for (;;);");
  await page.click("#check .start");
  await expect(page.locator("#check .progress")).toContainText("Running");
  await page.click("#check .stop");
  await expect(result(page)).toHaveText("The check was stopped.");
  expect((await check(page, "main.js", read("tests/programs/shark.js"))).verdict).toBe("AC");
});

test("a failed download says so, and can be retried", async ({ page, site }) => {
  await load(page, "main.py", read("tests/programs/shark.py"));
  for (const broken of [/worker/, /judge_bg/, /python-/, /python_stdlib/]) {
    site.broken = broken;
    await page.click("#check .start");
    await expect(page.locator("#check .result[aria-busy=false]")).toContainText(
      "could not be downloaded",
      PATIENT,
    );
  }
  site.broken = undefined;
  await page.click(".retry");
  await expect(page.locator(".findings h2")).toHaveText("AC: accepted", PATIENT);
});

test("a start that goes silent is made again", async ({ page, site }) => {
  site.stuck = /judge_bg/;
  expect((await check(page, "main.js", read("tests/programs/shark.js"))).verdict).toBe("AC");
  expect(site.stuck).toBeUndefined();
});

test("a CP949 file is read, and Java is sent to the command", async ({ page }) => {
  await load(page, "Main.java", Buffer.from("// \xbb\xf3\xbe\xee\r\n", "latin1"));
  await expect(page.locator(".cm-line").first()).toHaveText("// 상어");
  await expect(result(page)).toContainText("teenshark check Main.java");
});

test("a debug log is compared", async ({ page }) => {
  const { first_wrong_line } = JSON.parse(
    teenshark(["compare", "--json", "examples/sample1.txt", "examples/wrong.log"]),
  );
  await page.click("#tab-log");
  await page.fill("#log-text", read("examples/wrong.log"));
  await page.click("#log .start");
  await expect(page.locator("#log .claim")).toContainText(new RegExp(`line ${first_wrong_line}\\b`, "i"));
});
