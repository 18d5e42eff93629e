// Pyodide and Clang fetch their own files. Once this is imported, they get those that the page has
// downloaded, and nothing else.
import type { Files } from "../judge/runtime";

const TYPES: Record<string, string | undefined> = { wasm: "application/wasm", mjs: "text/javascript" };

let packed: Files = {};

export function provide(files: Files): void {
  packed = files;
}

self.fetch = async (url) => {
  const name = `${url}`.replace(/.*\//, "");
  const body = packed[name].stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": TYPES[name.replace(/.*\./, "")] ?? "" } });
};

export async function importProvided<Module>(name: string): Promise<Module> {
  return import(/* @vite-ignore */ URL.createObjectURL(await (await fetch(name)).blob()));
}
