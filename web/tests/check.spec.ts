// Checking a solution on the site.
import { execSync, spawn } from "node:child_process";
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import type { Page } from "@playwright/test";
import { expect, openFile, paste, PATIENT, read, scratchFile, teenshark, test } from "./support";

const result = (page: Page) => page.locator("#check .result");

async function load(page: Page, name, text) {
  await openFile(page, name, text);
  await expect(page.locator("#check .message")).toBeVisible();
}

/** What the site says of a program, as `check --json` would. */
async function check(page: Page, name, text) {
  await load(page, name, text);
  await page.click("#check .start");
  await expect(page.locator("#check .findings")).toBeVisible(PATIENT);
  return JSON.parse((await result(page).getAttribute("data-json"))!);
}

/** The verdict, or what the browser lacks if it gives none. */
async function outcome(page: Page, name, text) {
  await load(page, name, text);
  await page.click("#check .start");
  const refusal = page.locator("#check .message", { hasText: "there is no verdict" });
  await expect(page.locator("#check .findings").or(refusal)).toBeVisible(PATIENT);
  if (await refusal.isVisible()) return `none: ${await refusal.locator("pre").first().innerText()}`;
  return JSON.parse((await result(page).getAttribute("data-json"))!).verdict;
}

/** Each program is the right one with a text replaced. */
async function expectVerdicts(page: Page, name, cases) {
  const right = read(`tests/programs/${name}`);
  for (const [old, text, verdict] of cases) {
    expect(right).toContain(old);
    const program = right.replace(old, () => text);
    expect.soft(await outcome(page, name, program), text).toMatch(new RegExp(`^${verdict}`));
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
    await expect(page.locator(".walk .differs").first()).toBeVisible();
  }
});

test("a learner fixes the line and checks again, and the draft survives", async ({ page }) => {
  await page.click("#example");
  await page.locator(".likeliest").click(PATIENT);
  await page.keyboard.press("End");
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
    [start, "sea = []; input = open('../input.txt').readline", "RE"],
    [end, "import os; print(dfs(sea, 0, 0)); os._exit(0)", "WA"],
    [end, "print(dfs(sea, 0, 0)", "CE"],
    [end, "while True: print('x' * 9999)", "OLE"],
    [end, "print(dfs(sea, 0, 9))", "RE"],
    [end, "import sys; sys.setrecursionlimit(10**9)\ndef f(): return max(f() for _ in [0])\nf()", "RE"],
    [end, "while True: pass", "TLE"],
  ]);
  await expect(page.locator(".findings li").first()).toContainText("while True: pass");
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
  await expect(result(page)).toContainText("there is no verdict", PATIENT);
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
      'import rl from "readline"; let all = ""; for await (const line of rl.createInterface(process.stdin)) all += ` ${line}`; const input = all',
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

test("Python gets the command's verdict or none, and hides no failure", async ({ page }) => {
  test.slow();
  const end = "print(dfs(sea, 0, 0))";
  const late =
    "import importlib\ndef unused():\n    import importlib.util\nif sea[0][0][0] == 16: importlib.util";
  const down =
    "import sys; sys.setrecursionlimit(10**5)\ndef down(n): return down(n - 1) if n else dfs(sea, 0, 0)";
  await expectVerdicts(page, "shark.py", [
    [end, `import threading; threading.Thread(target=lambda: ${end}).start()`, "none: threading"],
    [end, `import resource; ${end}`, "none: .*resource"],
    [end, `import numpy; ${end}`, "none: .*numpy"],
    [end, `import subprocess; subprocess.run("true"); ${end}`, "none"],
    [end, `import colections; ${end}`, "RE"],
    [end, `${end}; import os; os.system("pause")`, "AC"],
    [end, `${down}\nprint(down(1500))`, "AC"],
    [end, `${end}; import dataclasses, random, typing, json, re; from pprint import pprint`, "AC"],
    [end, `${end}\n${late}`, "RE"],
    [end, `${end}; input()`, "RE"],
    ["range(1, 17)", '[n for half in {"a", "b"} for n in {"a": range(1, 9), "b": range(9, 17)}[half]]', "WA"],
    ["range(1, 17)", '[n for half in {"a", "b"} for n in {"b": range(1, 9), "a": range(9, 17)}[half]]', "WA"],
    [end, "from functools import partial\ndef f(x, k): partial(f, k=k)(x)\nf(0, 0)", "RE"],
  ]);
});

test("C and C++ are not accused of what GCC allows", async ({ page }) => {
  test.slow();
  const main = "int main() {";
  await expectVerdicts(page, "shark.cpp", [
    [main, `#include <stdlib.h>\n${main} system("pause"); if (std::__gcd(12, 18) != 6) return 1;`, "AC"],
    [main, `#include <stdlib.h>\n${main} system("date");`, "none: system"],
    [main, `#include <ext/rope>\n${main}`, "none: .*ext/rope"],
    [main, `${main} int n = 2, spare[n] = {0};`, "none"],
    [main, `${main} misspelt();`, "CE"],
  ]);
  const clash = "using namespace std;\nint array[4];\nint main() { return array[0]; }";
  expect(await outcome(page, "main.cpp", `#include <vector>\n${clash}`)).toMatch(/^none: .*ambiguous/);
  expect(await outcome(page, "main.cpp", `#include <array>\n${clash}`)).toBe("CE");
  expect(await outcome(page, "main.c", "int main() { late(); }\nvoid late() {}")).toMatch(/^none/);
  expect(await outcome(page, "main.c", "void main() {}")).toBe("none: void main");
  expect(await outcome(page, "main.c", "int main() { misspelt(); }")).toBe("CE");
});

test("pasted C or C++ is built as what it is, and a file as its name says", async ({ page }) => {
  const c = read("tests/programs/shark.c");
  const texts = { cpp: `${c}\nvoid clear(int &n) { n = 0; }`, c: `${c}\nint new;` };
  for (const [language, text] of Object.entries(texts)) {
    await paste(page, text);
    await page.reload();
    await page.click("#check .start");
    await expect(page.locator(".findings h2")).toHaveText("AC: accepted", PATIENT);
    await expect(page.locator("#language")).toHaveValue(language);
  }
  expect(await outcome(page, "main.c", texts.cpp)).toBe("CE");
});

test("JavaScript runs as in Node, or gets no verdict", async ({ page }) => {
  const print = "console.log(String(dfs(start, 0)));";
  const cases = [
    ['process.stdout.write(dfs(start, 0) + require("os").EOL);', "AC"],
    [`if (require.main === module && this === module.exports) ${print}`, "AC"],
    [`require("fs").readFileSync(__dirname + "/input.txt"); ${print}`],
    [`require("fs").readFileSync(require("path").join(__dirname, "input.txt")); ${print}`],
    [`const { count } = require("console"); ${print}`, "AC"],
    [`let n; setTimeout(() => console.log(n), 9); setTimeout((m) => (n = m), 1, dfs(start, 0));`, "AC"],
    [`clearTimeout(setTimeout(() => console.log(0))); ${print}`, "AC"],
    [`const timer = setInterval(() => { clearInterval(timer); ${print} });`, "AC"],
    [`Object.defineProperty(Array.prototype, "last", { value: 1 + Math.random() }); ${print}`, "AC"],
    [`location = dfs(start, 0); console.log(location);`, "AC"],
    [`require("fs").readFileSync(0, "utf8").match(/\\d/).length; ${print}`, "RE"],
    ["process.stdout.write(dfs(start, 0));", "RE"],
    [`${print} process.exitCode = 3; process.exit();`, "RE"],
    [`require("lodash"); ${print}`, "RE"],
    [`${print} setTimeout(() => {}, 1e6);`, "TLE"],
    [`try { require("crypto").randomInt(9); } catch {} ${print}`, "none: crypto.randomInt"],
  ];
  // What a program that needs a file gets is the core's to say.
  const fromFile = await outcome(
    page,
    "shark.js",
    read("tests/programs/shark.js").replace("Sync(0", 'Sync("input.txt"'),
  );
  await expectVerdicts(
    page,
    "shark.js",
    cases.map(([text, verdict = fromFile]) => [print, text, verdict]),
  );
});

test("a run that a busy machine makes late is not blamed", async ({ page }) => {
  const spin = (seconds) => `for (const end = Date.now() + ${seconds}e3; Date.now() < end; );`;
  // By the wall clock, one board takes more than the limit of 5 s.
  const late = `if (input.slice(0, 6).join() === "7,6,2,3,15,6" && input[31] === 2) ${spin(6)}`;
  const others = Array.from({ length: 3 * availableParallelism() }, () =>
    spawn(process.execPath, ["-e", spin(170)]),
  );
  try {
    expect(await outcome(page, "main.js", read("tests/programs/shark.js") + late)).toBe("AC");
  } finally {
    for (const other of others) other.kill();
  }
});

test("Enter indents as the block does", async ({ page }) => {
  for (const [outer, inner] of [
    ["\t", "\t"],
    ["  ", "  "],
    ["    ", "  "],
  ]) {
    const lines = [
      "def f(n):",
      `${outer}if n:`,
      `${outer}${inner}n = 1`,
      `${outer}n = 2`,
      `${outer}return n`,
    ];
    await load(page, "main.py", lines.join("\n"));
    await expect(page.locator(".tok-keyword").first()).toBeVisible();
    for (const [line, indent] of [
      [3, outer],
      [2, outer + inner],
      [1, outer + inner],
      [0, outer],
    ] as const) {
      await page.locator("#editor .cm-line").nth(line).click();
      for (const key of ["End", "Enter", "x"]) await page.keyboard.press(key);
      lines.splice(line + 1, 0, `${indent}x`);
    }
    expect(await page.locator("#editor .cm-line").allTextContents()).toEqual(lines);
  }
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

test("a download that goes silent is given up, and can be retried", async ({ page, site }) => {
  await page.clock.install();
  await page.reload();
  site.stuck = /judge_bg/;
  await load(page, "main.js", read("tests/programs/shark.js"));
  await page.click("#check .start");
  await expect.poll(() => site.stuck).toBeUndefined();
  await page.clock.fastForward(45_000);
  await page.click(".retry");
  await expect(page.locator(".findings h2")).toHaveText("AC: accepted", PATIENT);
});

test("a language is downloaded once, and compressed, however many workers need it", async ({
  page,
  site,
}) => {
  const usesSeeds = `${read("tests/programs/shark.py")}\nlist({"a", "b"})`;
  expect((await check(page, "main.py", usesSeeds)).verdict).toBe("AC");
  expect((await check(page, "main.c", "x")).verdict).toBe("CE");
  const files = site.requests.filter((url) => /pyodide|stdlib|llvm/.test(url));
  expect(files).toEqual([...new Set(files)]);
  const bytes = files.map((url) => statSync(new URL(`../dist/${basename(url)}`, import.meta.url)).size);
  expect(bytes.reduce((sum, size) => sum + size)).toBeLessThan(35e6);
});

test("a double click starts one check, and another file ends it", async ({ page }) => {
  await load(page, "main.js", "for (;;);");
  await page.dblclick("#check .start");
  await expect(page.locator("#check .progress")).toContainText("Running");
  await load(page, "Main.java", Buffer.from("// \xbb\xf3\xbe\xee\r\n", "latin1"));
  await expect(page.locator("#editor .cm-line").first()).toHaveText("// 상어");
  await expect(page.locator("#check .stop")).toBeHidden();
  await expect(result(page)).toContainText("teenshark check Main.java");
  await expect.poll(() => page.workers()).toEqual([]);
});

test("an error marks its line", async ({ page }) => {
  const cases = [
    ["main.py", "n = 1\nif n\n    pass", "if n"],
    ["main.py", "def f():\n    raise KeyError\nf()", "raise KeyError"],
    ["main.js", "let n;\nlet = = 1;\nn++;", "let = = 1;"],
    ["main.js", "function f() {\n  null.x;\n}\nf();", "null.x;"],
    ["main.cpp", "int main() {\n  misspelt();\n}", "misspelt();"],
    ["main.cpp", "// A function\nint f() {\n}\nint main() { f(); }", "int f() {"],
  ];
  for (const [name, text, line] of cases) {
    await check(page, name, text);
    await expect(page.locator(".likeliest")).toHaveText(line);
  }
  await expect(result(page)).toContainText("without returning a value");
  await expect(result(page)).not.toContainText("unreachable");
});

test("a failing C++ program is shown its warnings, and one that does not compile only its errors", async ({
  page,
}) => {
  const source = '#include <cstdio>\nint main() {\n  int n = 0;\n  if (n = 1) puts("1");\n}';
  const { warnings } = await check(page, "main.cpp", source);
  expect(warnings).toMatchObject([{ line: 4, name: "parentheses" }]);
  await expect(page.locator("#editor .blamed")).toContainText(["if (n = 1)"]);
  expect(await outcome(page, "main.cpp", source.replace("int n", "misspelt(); int n"))).toBe("CE");
  await expect(result(page)).not.toContainText("warning");
});

test("advice names the site's own controls", async ({ page }) => {
  await check(page, "main.c", "#include <stdio.h>\nusing namespace std;\nint main() {}");
  await expect(page.locator("#check .claim")).toContainText("Choose C++ in the list");
  await check(page, "main.js", "console.log(1000)");
  await expect(result(page)).toContainText("under “Debug log”");
});

test("for Java, the site serves all that it says to get", async ({ page }, info) => {
  await load(page, "Mine.java", read("tests/programs/Main.java"));
  await expect(result(page)).toContainText(/JDK.*C compiler.*Debug log/s);
  if (process.env.GITHUB_REPOSITORY) {
    await expect(page.locator(`a[href$="${process.env.GITHUB_REPOSITORY}/releases/latest"]`)).toBeVisible();
    await page.click("#check .message summary");
  }
  // What a click would save, under the name that it would have.
  const files = await page
    .locator(".from-source a[download]")
    .evaluateAll((links: HTMLAnchorElement[]) => links.map(({ download, href }) => ({ download, href })));
  expect(files.map(({ download }) => download)).toEqual([expect.stringMatching(/tgz$/), "Main.java"]);
  scratchFile(files[0].download, Buffer.from(await (await fetch(files[0].href)).arrayBuffer()));
  const [unpack, install] = (await page.locator(".from-source pre").innerText()).split("\n");
  const folder = install.replace("cargo install --locked --path ", "");
  const script = `${unpack} && ls ${folder}/Cargo.lock ${folder}/hosts/Host.java`;
  execSync(script, { cwd: info.outputPath() });
  // Playwright is not told of Firefox's downloads, so the link's file is read in the page.
  const saved = await page
    .locator(".from-source [download='Main.java']")
    .evaluate((link: HTMLAnchorElement) => {
      const blobs = new Map<string, Blob>();
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob: Blob) => {
        const url = create(blob);
        blobs.set(url, blob);
        return url;
      };
      link.addEventListener("click", (event) => event.preventDefault());
      link.click();
      return blobs.get(link.href)?.text();
    });
  expect(saved).toBe(read("tests/programs/Main.java"));
  await page.click(".to-log");
  await expect(page.locator("#log-text")).toBeVisible();
});
