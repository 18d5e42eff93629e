// Python, through Pyodide. All boards share one interpreter, which hosts/browser.py keeps clean.
import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import browserHost from "../../../hosts/browser.py?raw";
import host from "../../../hosts/host.py?raw";
import type { Code, End } from "../../generated/judge";
import { type Compiler, HOME, type Player, type Progress } from "../judge/runtime";
import { failure, LOAD_ERROR } from "../judge/thread";
import { Capture } from "./capture";

/** From vite.config.ts: where Pyodide is, from this script, and the size of each of its files. */
declare const PYODIDE: { folder: string; sizes: Record<string, number> };

const SIGINT = 2;

interface BrowserHost {
  complaint(name: string, text: string): string | undefined;
  prepare(home: string, scripts: string, boardFiles: string, board: string): void;
  run(): number;
}

let pyodide: PyodideAPI;
let python: BrowserHost;
/** Of the run that is under way. */
let capture: Capture | undefined;

/** Pyodide tells of no progress and survives no failed download, so its files are fetched first. */
async function download(folder: URL, onProgress: (progress: Progress) => void): Promise<void> {
  const total = Object.values(PYODIDE.sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (chunk: Uint8Array) =>
    onProgress({ stage: "downloading", share: (done += chunk.length) / total });
  const fetchWhole = async (name: string) => {
    const response = await fetch(new URL(name, folder));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    await response.body?.pipeTo(new WritableStream({ write: count }));
  };
  await Promise.all(Object.keys(PYODIDE.sizes).map(fetchWhole));
}

async function load(onProgress: (progress: Progress) => void): Promise<PyodideAPI> {
  const folder = new URL(PYODIDE.folder, location.href);
  await download(folder, onProgress);
  onProgress({ stage: "starting" });
  const { loadPyodide } = (await import(
    /* @vite-ignore */ `${folder.href}pyodide.mjs`
  )) as typeof import("pyodide");
  return loadPyodide({ indexURL: folder.href, env: { PYTHONHASHSEED: "0" }, jsglobals: {} });
}

/**
 * Pyodide polls a buffer for signals. A page that is served without special headers cannot share
 * one with another thread, so this stand-in looks at the limits whenever it is read.
 */
const signals = {
  get 0(): number {
    capture?.enforce((pyodide as unknown as { _module: EmscriptenModule })._module.HEAPU8.length);
    return capture?.end ? SIGINT : 0;
  },
  set 0(_cleared: number) {},
};

const runtime: Compiler<Code> & Player<Code> = {
  async start(onProgress) {
    pyodide = await load(onProgress).catch((error: unknown) => Promise.reject(failure(LOAD_ERROR, error)));
    const writer = (name: "stdout" | "stderr") => ({
      write: (bytes: Uint8Array) => (capture?.write(name, bytes), bytes.length),
    });
    pyodide.setStdout(writer("stdout"));
    pyodide.setStderr(writer("stderr"));
    pyodide.setInterruptBuffer(signals as unknown as Uint8Array);
    pyodide.registerJsModule("teenshark_page", {
      exit(status: number) {
        if (capture) capture.end ??= { Exited: status };
      },
    });
    pyodide.FS.writeFile("host.py", host);
    pyodide.FS.writeFile("browser.py", browserHost);
    python = pyodide.pyimport("browser") as BrowserHost;
  },

  async build(_edition, code) {
    const messages = python.complaint(...code.files[0]);
    return messages === undefined ? { program: code } : { messages };
  },

  async play(code, board, { files, limits }) {
    python.prepare(HOME, JSON.stringify(code.files), JSON.stringify(files), board);
    const run = (capture = new Capture(limits));
    let end: End;
    let isBroken = false;
    try {
      end = { Exited: python.run() };
    } catch (error) {
      // Anything but Python's own exception is fatal to the interpreter.
      isBroken = !(error instanceof pyodide.ffi.PythonError);
      end = { Crashed: error instanceof Error ? error.message : "abort" };
    }
    if (!isBroken) void signals[0];
    capture = undefined;
    // WebAssembly never gives memory back.
    return { ...run.finish(end), isSpent: isBroken || run.end === "OutOfMemory" };
  },
};

expose(runtime);
