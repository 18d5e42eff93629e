import { builtinModules } from "node:module";
import { defineConfig, type Plugin } from "vite";
import { notices } from "./notices.ts";
import { leaveClangsFiles, packCommand, packRuntimes } from "./packing.ts";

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
  plugins: [packRuntimes(), packCommand(), writeNotices],
  define: { NODE_MODULES: builtinModules },
  worker: { format: "es", plugins: () => [leaveClangsFiles] },
  build: { target: "es2023", assetsInlineLimit: 0, modulePreload: false },
});
