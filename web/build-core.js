// Compiles core/ to WebAssembly, twice, and writes each build with its bindings to generated/.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

/** @type {(command: string, args: string[], env?: Record<string, string>) => string} */
const run = (command, args, env = {}) =>
  execFileSync(command, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });

/** @type {{ target_directory: string, packages: { name: string, version: string, manifest_path: string }[] }} */
const metadata = JSON.parse(
  run("cargo", ["metadata", "--locked", "--format-version=1", `--filter-platform=${TARGET}`]),
);

/** @param {string} name */
function dependency(name) {
  const found = metadata.packages.find((it) => it.name === name);
  if (!found) throw new Error(`Cargo.lock has no ${name}`);
  return found;
}

// The tool must be of the same version as the crate.
const tools = join(metadata.target_directory, "tools");
const bindgen = `wasm-bindgen-cli@${dependency("wasm-bindgen").version}`;
run("cargo", ["install", "--locked", "--debug", bindgen, "--bin=wasm-bindgen", "--root", tools], {
  CARGO_PROFILE_DEV_DEBUG: "false",
});

// The target has no C library. Tree-sitter ships headers for it, but its grammars do not look there,
// and that of C++ uses two names that they lack.
const headers = join(dirname(dependency("tree-sitter-language").manifest_path), "wasm", "include");
const flags = {
  CC_SHELL_ESCAPED_FLAGS: "1",
  CFLAGS_wasm32_unknown_unknown: `'-I${headers}' -include stddef.h -Dstatic_assert=_Static_assert`,
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-Ctarget-feature=+simd128",
};

for (const [name, features] of Object.entries({ game: "", judge: "judge" })) {
  const build = ["build", "--locked", "--package=teenshark-web", "--release"];
  run("cargo", [...build, `--target=${TARGET}`, `--features=${features}`], flags);
  const wasm = join(metadata.target_directory, TARGET, "release", "teenshark_web.wasm");
  run(join(tools, "bin", "wasm-bindgen"), [
    wasm,
    "--target=web",
    "--remove-name-section",
    "--out-dir=generated",
    `--out-name=${name}`,
  ]);
}
