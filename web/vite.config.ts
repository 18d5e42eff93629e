import { readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { version } from "pyodide";
import { defineConfig, type Plugin } from "vite";
import { notices } from "./notices.ts";

// Pyodide finds its files by their names, so they are copied as they are.
const folder = `pyodide-${version}/`;
const names = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
const files = names.map((name) => ({
  name,
  source: readFileSync(new URL(`node_modules/pyodide/${name}`, import.meta.url)),
}));

const copyPyodide: Plugin = {
  name: "copy-pyodide",
  generateBundle() {
    for (const { name, source } of files) this.emitFile({ type: "asset", fileName: folder + name, source });
  },
};

const writeNotices: Plugin = {
  name: "write-notices",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "licenses.txt", source: notices() });
  },
};

export default defineConfig({
  // Pages serves a project from a folder.
  base: "./",
  appType: "mpa",
  plugins: [copyPyodide, writeNotices],
  define: {
    NODE_MODULES: builtinModules,
    PYODIDE: {
      folder: `../${folder}`,
      sizes: Object.fromEntries(files.map(({ name, source }) => [name, source.length])),
    },
  },
  worker: { format: "es" },
  build: { target: "es2023", assetsInlineLimit: 0, modulePreload: false },
});
