// Runs a compiled C or C++ program, in a new instance for each board.
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi as definitions,
} from "@bjorn3/browser_wasi_shim";
import { expose } from "comlink";
import type { End } from "../../generated/judge";
import { absolute, NOT_FOUND, type Player, WINDOWS_COMMAND } from "../judge/runtime";
import { failure, UNSUPPORTED } from "../judge/thread";
import { Capture } from "./capture";

interface Exports {
  memory: WebAssembly.Memory;
  _start(): unknown;
  flush_log?(): void;
}

const flatName = (path: string) => encodeURIComponent(absolute(path));

/** Keeps each file under its whole path, so that a path may climb out of the folder. */
class FlatFolder extends PreopenDirectory {
  override path_open(...[flags, path, ...rest]: Parameters<PreopenDirectory["path_open"]>) {
    return super.path_open(flags, flatName(path), ...rest);
  }
}

/** No terminal, so the C library buffers it as it would on a judge. */
class Pipe extends ConsoleStdout {
  override fd_fdstat_get() {
    return { ret: 0, fdstat: new definitions.Fdstat(definitions.FILETYPE_UNKNOWN, 0) };
  }
}

const player: Player<WebAssembly.Module> = {
  async start() {},

  async play(module, board, job) {
    const { edition, files } = job;
    const capture = new Capture(job);
    const boardFile = () => new File(new TextEncoder().encode(board));
    const stream = (name: "stdout" | "stderr") =>
      new Pipe((bytes) => {
        capture.write(name, bytes);
        if (capture.end) throw new Error("past a limit");
      });
    // The C library asks for `/dev/stdin` without its first slash.
    const folder = new FlatFolder(
      "/",
      new Map([...files, "dev/stdin"].map((path) => [flatName(path), boardFile()])),
    );
    const streams = [new OpenFile(boardFile()), stream("stdout"), stream("stderr")];
    const wasi = new WASI(["main"], edition === "Sanitized" ? ["SANITIZE=1"] : [], [...streams, folder], {
      debug: false,
    });
    const clock_time_get = (_clock: number, _precision: bigint, address: number) => {
      const nanoseconds = BigInt(Math.round((performance.timeOrigin + capture.milliseconds) * 1e6));
      new DataView(exports.memory.buffer).setBigUint64(address, nanoseconds, true);
      return 0;
    };
    const textAt = (address: number) => {
      const bytes = new Uint8Array(exports.memory.buffer, address);
      return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    };
    // It is given the function's file and line, and answers in the form that the core reads from sanitizers.
    const __ubsan_handle_missing_return = (address: number) => {
      const [file, line] = new Uint32Array(exports.memory.buffer, address, 2);
      const report = `${textAt(file)}:${line}: runtime error: this function ended without returning a value\n`;
      if (edition === "Sanitized") capture.write("stderr", new TextEncoder().encode(report));
      throw new Error("missing return");
    };
    const system = (address: number) => {
      const command = textAt(address);
      if (WINDOWS_COMMAND.test(command)) return NOT_FOUND;
      throw failure(UNSUPPORTED, `system("${command}")`);
    };
    const env = { system, __ubsan_handle_missing_return };
    const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, clock_time_get }, env };
    const instance = await WebAssembly.instantiate(module, imports);
    const exports = instance.exports as unknown as Exports;
    let end: End;
    try {
      end = { Exited: wasi.start({ exports }) & 255 };
    } catch (error) {
      if (error instanceof Error && error.name === UNSUPPORTED) throw error;
      // The C library aborts by an instruction of this name.
      end = {
        Crashed: error instanceof Error && !/unreachable/.test(error.message) ? error.message : "abort",
      };
      try {
        exports.flush_log?.();
      } catch {
        // The stack is used up; the log is judged as far as it goes.
      }
    }
    capture.enforce(exports.memory.buffer.byteLength);
    return capture.finish(end);
  },
};

expose(player);
