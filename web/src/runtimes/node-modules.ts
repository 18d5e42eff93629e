// The parts of Node with which solutions read a board and print an answer.
import { format, inspect } from "node-inspect-extracted";
import { absolute, HOME } from "../judge/runtime";

type Listener = (value?: unknown) => void;
type Output = "stdout" | "stderr";

export interface System {
  board: string;
  files: string[];
  write(stream: Output, text: string): void;
  exit(status: number): never;
  /** Runs a task after those that wait already. */
  later(task: () => void): void;
  /** Ends the run without a verdict. */
  lack(what: string): never;
  /** Notes any use of what an object lacks. */
  guarded<Parts extends object>(name: string, parts: Parts): Parts;
}

const OUTPUTS: Record<string, Output | undefined> = {
  1: "stdout",
  2: "stderr",
  "/dev/stdout": "stdout",
  "/dev/stderr": "stderr",
};

const buffer = (text: string) => Object.assign(new TextEncoder().encode(text), { toString: () => text });

/** Gives its pieces to listeners of one event or to `for await`, and then sends the other events. */
function reader(system: System, read: () => unknown[], onPiece: string, onEnd: string[]) {
  const listeners: [string, Listener][] = [];
  const emit = (event: string, value?: unknown) =>
    listeners.filter(([name]) => name === event).forEach(([, listen]) => listen(value));
  let [isFlowing, isOpen] = [false, true];
  const stream = {
    on(event: string, listener: Listener) {
      if (![onPiece, ...onEnd, "error"].includes(event)) system.lack(`on("${event}")`);
      listeners.push([event, listener]);
      return event === onPiece ? this.resume() : this;
    },
    resume() {
      if (isFlowing) return this;
      isFlowing = true;
      system.later(() => isOpen && read().forEach((piece) => emit(onPiece, piece)));
      system.later(() => stream.close());
      return this;
    },
    close() {
      if (!isOpen) return;
      isOpen = false;
      for (const event of onEnd) emit(event);
    },
    async *[Symbol.asyncIterator]() {
      yield* read();
    },
  };
  return stream;
}

export function nodeModules(system: System) {
  const { board, write, guarded, lack } = system;
  const disk = new Map(["/dev/stdin", ...system.files].map((path) => [absolute(path), board]));
  /** As from any file, what has been read is gone. */
  const unread = [board];
  let isDecoded = false;
  const chunks = () => unread.splice(0).map((text) => (isDecoded ? text : buffer(text)));
  const stdin = guarded("process.stdin", {
    ...reader(system, chunks, "data", ["end"]),
    ...{ fd: 0, isTTY: undefined },
    setEncoding: (): object => ((isDecoded = true), stdin),
  });

  const writeText = (stream: Output, text: unknown) => {
    if (text instanceof Uint8Array) text = new TextDecoder().decode(text);
    if (typeof text !== "string") throw new TypeError(`Only a string can be written, not ${inspect(text)}`);
    write(stream, text);
  };
  const writeFile = (file: string | number, text: unknown) =>
    writeText(OUTPUTS[file] ?? lack("writing a file"), text);
  const writable = (stream: Output) =>
    guarded(`process.${stream}`, {
      ...{ fd: stream === "stdout" ? 1 : 2, isTTY: undefined },
      write(text: unknown, ...more: unknown[]) {
        writeText(stream, text);
        for (const done of more) if (typeof done === "function") system.later(() => done());
        return true;
      },
    });
  const print =
    (stream: Output) =>
    (...values: unknown[]) =>
      write(stream, `${format(...values)}\n`);
  const [log, error] = [print("stdout"), print("stderr")];

  const process = {
    platform: "linux",
    argv: ["node", absolute("main.js")],
    env: {},
    exitCode: 0,
    stdin,
    stdout: writable("stdout"),
    stderr: writable("stderr"),
    cwd: () => HOME.slice(0, -1),
    exit: (status?: number): never => system.exit(status ?? process.exitCode),
  };
  return {
    console: { log, info: log, debug: log, dir: log, table: log, error, warn: error },
    process,
    fs: {
      existsSync: (path: string) => disk.has(absolute(path)),
      readFileSync(path: string | number, options?: string | { encoding?: string }) {
        const text = path === 0 ? unread.splice(0).join("") : disk.get(absolute(String(path)));
        if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
        return (typeof options === "object" ? options?.encoding : options) ? text : buffer(text);
      },
      writeSync: writeFile,
      writeFileSync: writeFile,
    },
    readline: {
      createInterface(options: { input?: object }) {
        if ((options === stdin ? options : options.input) !== stdin) lack("readline without process.stdin");
        const lines = () => unread.splice(0).flatMap((text) => text.trimEnd().split("\n"));
        return guarded("readline", reader(system, lines, "line", ["close"])).resume();
      },
    },
    os: { EOL: "\n", platform: () => "linux" },
    path: {
      sep: "/",
      join: (...parts: string[]) => absolute(parts.join("/")),
      resolve: (...parts: string[]) =>
        absolute(parts.reduce((path, part) => (part.startsWith("/") ? part : `${path}/${part}`), HOME)),
      dirname: (path: string) => absolute(path).replace(/\/[^/]*$/, ""),
    },
    util: { format, inspect },
  };
}
