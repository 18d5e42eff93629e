// The parts of Node with which solutions read a board and print an answer.
import { format, inspect } from "node-inspect-extracted";
import { absolute, HOME } from "../judge/runtime";

type Listener = (value?: string) => void;

export interface System {
  board: string;
  files: string[];
  write(stream: "stdout" | "stderr", text: string): void;
  exit(status: number): never;
  /** Runs a task after those that wait already. */
  later(task: () => void): void;
  /** Notes any use of what an object lacks. */
  guarded(name: string, parts: object): object;
}

/** Gives its pieces to listeners of one event or to `for await`, and then sends the other event. */
function reader(system: System, pieces: string[], [onPiece, onEnd]: [string, string]) {
  const listeners: [string, Listener][] = [];
  const emit = (event: string, value?: string) =>
    listeners.filter(([name]) => name === event).forEach(([, listen]) => listen(value));
  let isOpen = true;
  const stream = {
    on: (event: string, listener: Listener) => (listeners.push([event, listener]), stream),
    setEncoding: () => stream,
    resume: () => stream,
    close() {
      if (!isOpen) return;
      isOpen = false;
      emit(onEnd);
    },
    async *[Symbol.asyncIterator]() {
      yield* pieces;
    },
  };
  system.later(() => pieces.forEach((piece) => emit(onPiece, piece)));
  system.later(() => stream.close());
  return stream;
}

export function nodeModules(system: System) {
  const { board, write } = system;
  const disk = new Map(["/dev/stdin", ...system.files].map((path) => [absolute(path), board]));
  const print =
    (stream: "stdout" | "stderr") =>
    (...values: unknown[]) =>
      write(stream, `${format(...values)}\n`);
  const writable = (stream: "stdout" | "stderr") => ({
    write: (text: unknown) => (write(stream, String(text)), true),
  });
  const join = (...parts: string[]) => absolute(parts.join("/"));
  const [log, error] = [print("stdout"), print("stderr")];
  return {
    console: { log, info: log, debug: log, dir: log, table: log, error, warn: error },
    process: {
      platform: "linux",
      argv: ["node", `${HOME}main.js`],
      env: {},
      exitCode: 0,
      stdin: { ...reader(system, [board], ["data", "end"]), fd: 0 },
      stdout: writable("stdout"),
      stderr: writable("stderr"),
      cwd: () => HOME,
      exit: (status = 0) => system.exit(status),
    },
    fs: {
      existsSync: (path: string) => disk.has(absolute(path)),
      readFileSync(path: string | number, encoding?: unknown) {
        const text = path === 0 ? board : disk.get(absolute(String(path)));
        if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
        return encoding ? text : Object.assign(new TextEncoder().encode(text), { toString: () => text });
      },
      writeSync: (fd: number, text: string) => write(fd === 1 ? "stdout" : "stderr", text),
    },
    readline: {
      createInterface: () =>
        system.guarded("readline", reader(system, board.trimEnd().split("\n"), ["line", "close"])),
    },
    path: { join, resolve: join },
    util: { format, inspect },
  };
}
