// Writes LICENSE-THIRD-PARTY.txt: the notices of every crate in the command or in the site.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const TOOLS = join(ROOT, "target", "tools");
const [CONFIG, TEMPLATE] = ["notices/about.toml", "notices/crates.hbs"];
const OUTPUT = "LICENSE-THIRD-PARTY.txt";
/** Only the matching of texts is worth optimising. */
const PROFILE = ["debug=false", "debug-assertions=false"].concat(
  ["spdx", "regex-automata"].map((name) => `package.${name}.opt-level=2`),
);

/** @type {(command: string, args: string[]) => unknown} */
const run = (command, args) => execFileSync(command, args, { cwd: ROOT, stdio: "inherit" });
/** @param {string} path */
const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (["Cargo.lock", CONFIG, TEMPLATE].some((input) => changedAt(input) >= changedAt(OUTPUT))) {
  const profile = PROFILE.map((setting) => `--config=profile.dev.${setting}`);
  const tool = ["cargo-about@0.9.3", "--features=cli", "--root", TOOLS];
  run("cargo", ["install", "--locked", "--debug", ...tool, ...profile]);
  const options = ["--locked", "--fail", "--workspace", "--config", CONFIG, "--output-file", OUTPUT];
  run(join(TOOLS, "bin", "cargo-about"), ["generate", ...options, TEMPLATE]);
}
