// Python, through Pyodide. All boards share one interpreter, which hosts/browser.py keeps clean.
import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import browserHost from "../../../hosts/browser.py?raw";
import host from "../../../hosts/host.py?raw";
import type { Code, End } from "../../generated/judge";
import {
  type Compiler,
  HOME,
  NOT_FOUND,
  type Player,
  type Progress,
  WINDOWS_COMMAND,
} from "../judge/runtime";
import { failure, LOAD_ERROR, UNSUPPORTED } from "../judge/thread";
import { Capture } from "./capture";

/** From vite.config.ts: where Pyodide is, from this script, and the size of each of its files. */
declare const PYODIDE: { folder: string; sizes: Record<string, number> };

const [SIGINT, SIGUSR1] = [2, 10];
/** Python's own stack is this low only in a deep recursion through C. */
const DEEP_BYTES = 2 ** 15;
/** As arguments, these take the room of the calls that Python may make between two polls. */
const BALLAST = Array<number>(20_000).fill(0);

type Module = EmscriptenModule & { stackSave(): number };

interface BrowserHost {
  complaint(name: string, text: string): string | undefined;
  may_use_seed(text: string): boolean;
  prepare(home: string, scripts: string, boardFiles: string, board: string): void;
  run(): number;
}

let pyodide: PyodideAPI;
let python: BrowserHost;
let module: Module;
let stackBase: number;
/** Of the run that is under way. */
let capture: Capture | undefined;
/** What it has asked for that only a real system has. */
let lacking: string | undefined;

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

async function load(onProgress: (progress: Progress) => void, seed: number): Promise<PyodideAPI> {
  const folder = new URL(PYODIDE.folder, location.href);
  await download(folder, onProgress);
  onProgress({ stage: "starting" });
  const { loadPyodide } = (await import(
    /* @vite-ignore */ `${folder.href}pyodide.mjs`
  )) as typeof import("pyodide");
  return loadPyodide({ indexURL: folder.href, env: { PYTHONHASHSEED: `${seed}` }, jsglobals: {} });
}

/** Past the end of the browser's stack, the interpreter would die instead of raising an error. */
function isStackLow(): boolean {
  try {
    if (stackBase - module.stackSave() > DEEP_BYTES) Reflect.apply(function () {}, null, BALLAST);
    return false;
  } catch {
    return true;
  }
}

/**
 * Pyodide polls a buffer for signals. A page that is served without special headers cannot share
 * one with another thread, so this stand-in looks at the limits whenever it is read.
 */
const signals = {
  get 0(): number {
    capture?.enforce(module.HEAPU8.length);
    return capture?.end ? SIGINT : isStackLow() ? SIGUSR1 : 0;
  },
  set 0(_cleared: number) {},
};

const runtime: Compiler<Code> & Player<Code> = {
  async start(onProgress, seed) {
    pyodide = await load(onProgress, seed).catch((error: unknown) =>
      Promise.reject(failure(LOAD_ERROR, error)),
    );
    module = (pyodide as unknown as { _module: Module })._module;
    stackBase = module.stackSave();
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
      lack: (what: string) => void (lacking ??= what),
      system: (command: string) => (WINDOWS_COMMAND.test(command) ? NOT_FOUND : 0),
      seconds: () => (capture?.milliseconds ?? 0) / 1000,
      packages: Object.values(pyodide.lockfile.packages)
        .flatMap(({ imports }) => imports)
        .join(" "),
    });
    pyodide.FS.writeFile("host.py", host);
    pyodide.FS.writeFile("browser.py", browserHost);
    python = pyodide.pyimport("browser") as BrowserHost;
  },

  async build(_edition, code) {
    const messages = python.complaint(...code.files[0]);
    return messages === undefined
      ? { program: code, mayUseSeed: python.may_use_seed(code.files[0][1]) }
      : { messages };
  },

  async play(code, board, job) {
    python.prepare(HOME, JSON.stringify(code.files), JSON.stringify(job.files), board);
    const run = (capture = new Capture(job));
    let end: End;
    let isBroken = false;
    try {
      end = { Exited: python.run() };
    } catch (error) {
      // Anything but Python's own exception is fatal to the interpreter.
      isBroken = !(error instanceof Error && error.name === "PythonError");
      end = { Crashed: error instanceof Error ? error.message : "abort" };
    }
    if (!isBroken) void signals[0];
    capture = undefined;
    if (lacking) throw failure(UNSUPPORTED, lacking);
    // WebAssembly never gives memory back.
    return { ...run.finish(end), isSpent: isBroken || run.end === "OutOfMemory" };
  },
};

expose(runtime);
