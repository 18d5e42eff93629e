import { readFileSync } from "node:fs";
import { version } from "pyodide";
import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  // Pages serves a project from a folder.
  base: "./",
  appType: "mpa",
  plugins: [copyPyodide],
  define: {
    PYODIDE: {
      folder: `../${folder}`,
      sizes: Object.fromEntries(files.map(({ name, source }) => [name, source.length])),
    },
  },
  worker: { format: "es" },
  build: { target: "es2023", assetsInlineLimit: 0, modulePreload: false },
});
