// Python, through Pyodide. All boards share one interpreter, which hosts/browser.py keeps clean.
import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import browserHost from "../../../hosts/browser.py?raw";
import host from "../../../hosts/host.py?raw";
import type { Code, End } from "../../generated/judge";
import { type Compiler, type Files, HOME, NOT_FOUND, type Player, WINDOWS_COMMAND } from "../judge/runtime";
import { failure, LOAD_ERROR, UNSUPPORTED } from "../judge/thread";
import { Capture } from "./capture";
import { importProvided, provide } from "./unpack";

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

async function load(files: Files, seed: number): Promise<PyodideAPI> {
  provide(files);
  const { loadPyodide } = await importProvided<typeof import("pyodide")>("pyodide.mjs");
  const { default: createPyodideModule } = await importProvided<{ default: never }>("pyodide.asm.mjs");
  const env = { PYTHONHASHSEED: `${seed}` };
  return loadPyodide({ indexURL: location.origin, createPyodideModule, env, jsglobals: {} });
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
  async start(files, seed) {
    pyodide = await load(files, seed).catch((error: unknown) => Promise.reject(failure(LOAD_ERROR, error)));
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
