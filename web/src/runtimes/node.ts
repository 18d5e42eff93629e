// JavaScript, on the browser's own engine, with the little of Node that a solution needs.
import { expose } from "comlink";
import { absolute, type Compiler, type Player } from "../judge/runtime";
import { failure, UNSUPPORTED } from "../judge/thread";
import { Capture } from "./capture";
import { EventLoop } from "./event-loop";
import { nodeModules } from "./node-modules";
import { IMPORT, type Script, toScript } from "./node-script";

/** From vite.config.ts. */
declare const NODE_MODULES: string[];

const encoder = new TextEncoder();
/** Thrown through the program to end it. */
const ENDED = Symbol("ended");
/** A worker has these and Node does not, and a program may use their names for its own variables. */
const WORKER_GLOBALS = ["caches", "close", "fonts", "location", "name", "origin", "scheduler", "self"];

/** Resolves once the promises that are ready have run. Timers would wait 4 ms each. */
function tick(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Editors import names that a program never uses, so only a use of what is missing ends the run. */
class Gaps {
  used?: string;
  seen?: string;

  lack = (what: string): never => {
    this.used ??= what;
    throw ENDED;
  };

  missing = (what: string): object => {
    const use = () => this.lack(what);
    return new Proxy(function () {}, { get: use, set: use, apply: use, construct: use });
  };

  guarded = <Parts extends object>(name: string, parts: Parts): Parts =>
    new Proxy(parts, {
      get: (known, key) => {
        if (typeof key === "symbol" || key in known || key === "then") return Reflect.get(known, key);
        this.seen ??= `${name}.${key}`;
        return this.missing(`${name}.${key}`);
      },
    });
}

const runtime: Compiler<Script> & Player<Script> = {
  async start() {
    for (let owner: object | null = globalThis; owner; owner = Reflect.getPrototypeOf(owner)) {
      for (const name of WORKER_GLOBALS) Reflect.deleteProperty(owner, name);
    }
  },

  async build(_edition, { files: [[name, text]] }) {
    try {
      return { program: toScript(name, text) };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      // As Node does, it puts the place first. The parser has it last.
      return { messages: `${error}`.replace(/^(.*) \((\d+):\d+\)$/s, `${name}:$2\n$1`) };
    }
  },

  async play({ name, body, isModule }, board, job) {
    const [capture, loop, gaps] = [new Capture(job), new EventLoop(), new Gaps()];
    const { lack, guarded } = gaps;
    const write = (stream: "stdout" | "stderr", text: string) => {
      capture.write(stream, encoder.encode(text));
      if (capture.end) throw ENDED;
    };
    const exit = (status: number) => {
      capture.end ??= { Exited: status & 255 };
      throw ENDED;
    };
    const fail = (error: unknown) => {
      const places = error instanceof Error ? (error.stack?.match(/main\.js:\d+:\d+/g) ?? []) : [];
      capture.write("stderr", encoder.encode([String(error), ...places.slice(0, 4)].join("\n    at ")));
      capture.end ??= { Exited: 1 };
    };
    const later = (task: () => void) => void loop.later(task);
    const modules = nodeModules({ board, files: job.files, write, exit, later, lack, guarded });
    const load = (wanted: string) => {
      const id = wanted.replace(/^node:/, "");
      if (id === wanted && !NODE_MODULES.includes(id)) throw new Error(`Cannot find module '${id}'`);
      return guarded(id, (modules as Record<string, object>)[id] ?? {});
    };

    const exports = {};
    const module = guarded("module", { exports, parent: null });
    const require = guarded("require", Object.assign(load, { main: module }));
    const commonJs = {
      require,
      module,
      exports,
      __dirname: modules.process.cwd(),
      __filename: absolute(name),
    };
    const given = {
      ...(isModule ? { [IMPORT]: load } : commonJs),
      ...loop.globals(guarded),
      ...{ process: load("process"), console: load("console"), global: globalThis },
      Buffer: gaps.missing("Buffer"),
    };
    const globals = new Set(Object.keys(globalThis));
    onunhandledrejection = (event) => (event.preventDefault(), fail(event.reason));
    // The inner function lets a program declare these names itself.
    const wrapped = `(${Object.keys(given).join()}) => ${isModule ? "async " : ""}function () {${body}\n}`;
    const main = (0, eval)(`${wrapped}\n//# sourceURL=${name}`)(...Object.values(given)) as () => unknown;
    loop.later(() => main.call(isModule ? undefined : exports));
    for (let timer = loop.next(); timer && !capture.end; timer = loop.next()) {
      if (loop.now > job.limits.wallMilliseconds) capture.end = "Stalled";
      else (async () => timer.run())().catch(fail);
      await tick();
    }
    await tick();
    for (const name of Object.keys(globalThis))
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    const run = capture.finish({ Exited: modules.process.exitCode & 255 });
    const lacking = gaps.used ?? (JSON.stringify(run.end) === '{"Exited":1}' ? gaps.seen : undefined);
    if (lacking) throw failure(UNSUPPORTED, lacking);
    // What it adds to the engine's own objects cannot be taken back.
    return { ...run, isSpent: /\bprototype\b|__proto__|\b(Math|Array|Object)\.\w+\s*=[^=]/.test(body) };
  },
};

expose(runtime);
