// Runs a program on one board after another, each in a context of its own and so with new globals.
// Usage: host.cjs SCRIPT BOARD_FILE MARK
//
// The program gets only what reads a board and prints. If it reaches for more, this process ends,
// and the judge goes on with a process for each board.
const { Console } = require("node:console");
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { Writable } = require("node:stream");
const vm = require("node:vm");

const [script, boardFile, mark] = process.argv.slice(2);
const text = fs.readFileSync(script, "utf8");
/** Of the run under way, once it has ended. @type {number | undefined} */
let status = 0;

const giveUp = () => process.exit(1);

/** @type {(parts: object) => object} */
const only = (parts) =>
  new Proxy(parts, {
    get: (_, name) => (name in parts ? Reflect.get(parts, name) : giveUp()),
    has: (_, name) => name in parts || giveUp(),
    ownKeys: giveUp,
    set: giveUp,
  });

// Merely leaving out Node's other globals would let `typeof` and `catch` take another path.
const standard = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const withheld = Object.getOwnPropertyNames(globalThis).filter((name) => !standard.has(name));

/** @type {(descriptor: number) => Writable} */
const output = (descriptor) =>
  new Writable({
    write(bytes, _encoding, done) {
      if (status === undefined) fs.writeFileSync(descriptor, bytes);
      done();
    },
  });

function play() {
  const [stdout, stderr] = [output(1), output(2)];
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  let reads = 0;
  // What a second reader finds depends on the first, and on the system.
  const board = () => (reads++ === 0 ? boardFile : giveUp());
  /** @type {(file: string | 0, options: BufferEncoding) => string} */
  const readFileSync = (file, options) =>
    fs.readFileSync(file === 0 || file === "/dev/stdin" ? board() : file, options);
  const modules = only({
    fs: only({ readFileSync }),
    readline: only({ createInterface: readline.createInterface }),
    path: only({ join: path.join, resolve: path.resolve }),
  });
  const ownProcess = only({
    ...{ platform: process.platform, stdout, stderr },
    get stdin() {
      return (stdin ??= fs.createReadStream(board()));
    },
    exit(code = 0) {
      status ??= code & 255;
      throw new Error("exit");
    },
  });
  const globals = { console: new Console(stdout, stderr), process: ownProcess, Buffer, structuredClone };
  for (const name of withheld) {
    if (!(name in globals)) Object.defineProperty(globals, name, { get: giveUp, set: giveUp });
  }
  const ownModule = only({ exports: {} });
  const load = (/** @type {string} */ name) => Reflect.get(modules, name.replace(/^node:/, ""));
  const scope = {
    exports: Reflect.get(ownModule, "exports"),
    require: only(Object.assign(load, { main: ownModule })),
    module: ownModule,
    __filename: path.resolve(script),
    __dirname: process.cwd(),
  };
  const main = vm.compileFunction(text, Object.keys(scope), { parsingContext: vm.createContext(globals) });
  main.apply(scope.exports, Object.values(scope));
}

// A run is over when Node has nothing left to wait for.
process.on("beforeExit", () => {
  const ending = Buffer.from([...Buffer.from(mark), status ?? 0]);
  for (const descriptor of [1, 2]) fs.writeFileSync(descriptor, ending);
  if (fs.readSync(0, Buffer.alloc(1)) === 0) return;
  status = undefined;
  setImmediate(play);
});
// An error may be this host's doing, so a process of its own has to tell.
process.on("uncaughtException", () => status ?? giveUp());
if (script.endsWith(".mjs")) giveUp();
