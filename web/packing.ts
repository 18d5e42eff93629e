// What the site serves besides its own code: the languages, and teenshark's source.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import manifest from "./package.json" with { type: "json" };

const HERE = import.meta.dirname;
const RUNTIMES = {
  python: {
    from: "pyodide",
    folder: ".",
    names: /^(pyodide(\.mjs|\.asm\.\w+|-lock\.json)|python_stdlib\.zip)$/,
  },
  clang: { from: "@yowasp/clang", folder: "gen", names: /^llvm/ },
} as const;

/** Clang takes seconds to compress, so the result is kept. */
function compressed(file: string, keptAs: string): Buffer {
  const kept = join(HERE, "generated", keptAs);
  if (!existsSync(kept)) {
    writeFileSync(`${kept}.part`, gzipSync(readFileSync(file), { level: 9 }));
    renameSync(`${kept}.part`, kept);
  }
  return readFileSync(kept);
}

/** A static host may compress nothing, so they are shipped in gzip. See src/judge/downloads.ts. */
export function packRuntimes(): Plugin {
  const assets = new Map<string, Buffer>();
  const pack = ([runtime, { from, folder, names }]: [string, (typeof RUNTIMES)[keyof typeof RUNTIMES]]) => {
    const home = join(HERE, "node_modules", from, folder);
    const packFile = (name: string) => {
      // As `.gz`, some hosts would have the browser unpack it.
      const path = `${runtime}-${manifest.dependencies[from]}-${name}.bin`;
      const bytes = compressed(join(home, name), path);
      assets.set(path, bytes);
      return [name, { path, size: bytes.length }];
    };
    const files = readdirSync(home).filter((name) => names.test(name));
    return [runtime, Object.fromEntries(files.map(packFile))];
  };
  return {
    name: "pack-runtimes",
    apply: "build",
    config: () => ({ define: { PACKED: Object.fromEntries(Object.entries(RUNTIMES).map(pack)) } }),
    generateBundle() {
      for (const [fileName, source] of assets) this.emitFile({ type: "asset", fileName, source });
    },
  };
}

/** Where Clang's script points to its files, Vite would ship them once more, uncompressed. */
export const leaveClangsFiles: Plugin = {
  name: "leave-clangs-files",
  enforce: "pre",
  transform: {
    filter: { id: /@yowasp.clang/ },
    handler: (code) => code.replace(/new URL\((["`])\.\/(.*?)\1, import\.meta\.url\)/g, "$1$2$1"),
  },
};

/** The source package, and the address of the releases if the build knows the repository. */
export function packCommand(): Plugin {
  const cargo = (...args: string[]) =>
    execFileSync("cargo", args, { cwd: join(HERE, ".."), encoding: "utf8" });
  let [folder, crate] = ["", ""];
  return {
    name: "pack-command",
    apply: "build",
    config() {
      const metadata = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1")) as {
        target_directory: string;
        packages: { name: string; version: string; repository: string | null }[];
      };
      const own = metadata.packages.find(({ name }) => name === "teenshark");
      const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
      const repository = server && name ? `${server}/${name}` : own?.repository;
      folder = `teenshark-${own?.version}`;
      crate = join(metadata.target_directory, "package", `${folder}.crate`);
      return {
        define: { COMMAND: { folder, release: repository ? `${repository}/releases/latest` : null } },
      };
    },
    generateBundle() {
      cargo("package", "--locked", "--allow-dirty", "--no-verify", "--quiet");
      this.emitFile({ type: "asset", fileName: `${folder}.tgz`, source: readFileSync(crate) });
    },
  };
}
