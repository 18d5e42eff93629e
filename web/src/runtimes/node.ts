// JavaScript, on the browser's own engine, with the little of Node that a solution needs.
import { type ImportDeclaration, parse } from "acorn";
import { expose } from "comlink";
import { type Compiler, HOME, type Player } from "../judge/runtime";
import { failure, UNSUPPORTED } from "../judge/thread";
import { Capture } from "./capture";
import { nodeModules } from "./node-modules";

const encoder = new TextEncoder();
/** Thrown through the program to end it. */
const ENDED = Symbol("ended");

/** Resolves once the promises that are ready have run. Timers would wait 4 ms each. */
function tick(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** The same names from `require`, on as many lines. */
function asRequire({ specifiers, source, loc }: ImportDeclaration): string {
  const bindings = specifiers.map((it) => {
    const member =
      it.type === "ImportSpecifier" && it.imported.type === "Identifier" ? `.${it.imported.name}` : "";
    return `const ${it.local.name} = require(${source.raw})${member};`;
  });
  return bindings.join("") + "\n".repeat(loc ? loc.end.line - loc.start.line : 0);
}

const runtime: Compiler<string> & Player<string> = {
  async start() {},

  async build(_edition, { files: [[name, text]] }) {
    try {
      const anywhere = {
        allowReturnOutsideFunction: true,
        allowImportExportEverywhere: true,
        allowAwaitOutsideFunction: true,
      };
      const { body } = parse(text, { ecmaVersion: "latest", locations: true, ...anywhere });
      const imports = body.filter((node) => node.type === "ImportDeclaration");
      const script = imports.reduceRight(
        (rest, node) => rest.slice(0, node.start) + asRequire(node) + rest.slice(node.end),
        text,
      );
      // The inner function lets a program declare these names itself.
      const given = "require, process, console, module, global, __dirname, setTimeout, setImmediate";
      return {
        program: `(${given}) => async function () {${script.replace(/^#!/, "//")}\n}\n//# sourceURL=${name}`,
      };
    } catch (error) {
      return { messages: `${name}: ${String(error)}` };
    }
  },

  async play(program, board, { files, limits }) {
    const capture = new Capture(limits);
    const tasks: (() => unknown)[] = [];
    const later = (task: () => unknown) => void tasks.push(task);
    let lacking: string | undefined;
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
    /** What is missing here is no fault of the program's. */
    const guarded = (name: string, module: object | undefined): object =>
      new Proxy(module ?? {}, {
        get(known, key) {
          if (typeof key === "string" && !(key in known)) lacking ??= `${name}.${key}`;
          return Reflect.get(known, key) as unknown;
        },
      });

    const modules = nodeModules({ board, files, write, exit, later, guarded });
    const require = (name: string) =>
      guarded(name, (modules as Record<string, object>)[name.replace(/^node:/, "")]);
    const given = [
      require,
      require("process"),
      require("console"),
      { exports: {} },
      globalThis,
      HOME,
      later,
      later,
    ];
    const globals = new Set(Object.keys(globalThis));
    self.onunhandledrejection = (event) => (event.preventDefault(), fail(event.reason));
    tasks.unshift(((0, eval)(program) as (...given: unknown[]) => () => unknown)(...given));
    for (let task = tasks.shift(); task && !capture.end; task = tasks.shift()) {
      (async () => task())().catch(fail);
      await tick();
    }
    await tick();
    for (const name of Object.keys(globalThis))
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    const run = capture.finish({ Exited: modules.process.exitCode });
    if (lacking && JSON.stringify(run.end) === '{"Exited":1}') throw failure(UNSUPPORTED, lacking);
    return run;
  },
};

expose(runtime);
