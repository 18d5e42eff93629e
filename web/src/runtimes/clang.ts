// Compiles C and C++ to WebAssembly, for wasi.ts to run.
// First, as Clang's script takes `fetch` when it loads.
import { provide } from "./unpack";
import { commands, Exit, type Tree } from "@yowasp/clang";
import { expose } from "comlink";
import bounds from "../../../compat/bounds.c?raw";
import gnu from "../../../compat/gnu.h?raw";
import catchAll from "../../../compat/stdc++.h?raw";
import type { Built, Compiler } from "../judge/runtime";
import { failure, LOAD_ERROR, UNSUPPORTED } from "../judge/thread";
import { Stream } from "./capture";
import { firstError, lacksDeclaration, mayBeOurs, withoutWarnings } from "./diagnostics";

const MEGABYTE = 2 ** 20;
const HEADERS = { bits: { "stdc++.h": catchAll, "gnu.h": gnu } };
const COMPILING = [
  ...["-O0", "-isystem", "include", "-fno-exceptions", "-fsanitize=array-bounds"],
  ...["-D_WASI_EMULATED_SIGNAL", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_MMAN"],
  // GCC lets these pass.
  ...["-Wno-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"],
];
const LINKING = [
  ...["-lwasi-emulated-signal", "-lwasi-emulated-process-clocks", "-lwasi-emulated-mman"],
  // wasi.ts has these. A call that does not match its function would trap, and does not under GCC.
  "-Wl,--allow-undefined-file=imports.txt,--fatal-warnings",
  // With the stack first, an overflow traps instead of overwriting the globals.
  `-Wl,--stack-first,-z,stack-size=${64 * MEGABYTE},--max-memory=${1024 * MEGABYTE},--strip-all`,
];
/** Each is tried if the one before fails. At first, libc++ includes no more than it must. */
const CPP_DIALECTS = [
  ["-std=gnu++17", "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"],
  ["-std=gnu++17"],
  ["-std=gnu++20"],
];
const C_DIALECTS = [["-std=gnu11"]];

type Bytes = Uint8Array<ArrayBuffer>;

/** The library's headers and the recorder are most of a build, and seldom change between two. */
const latest = new Map<string, { input: string; built: Built<Bytes> }>();

/** The result comes by stdout, as the toolchain's files are copied whole for each write. */
async function clang(isC: boolean, args: string[], files: Tree): Promise<Built<Bytes>> {
  const [made, said] = [new Stream(), new Stream()];
  const messages = () => new TextDecoder().decode(said.bytes());
  const into = (stream: Stream) => (bytes: Uint8Array | null) => bytes && stream.push(bytes);
  try {
    const streams = { stdout: into(made), stderr: into(said), decodeASCII: false };
    await commands[isC ? "clang" : "clang++"]([...args, "-o", "-"], { ...files, include: HEADERS }, streams);
    return { program: made.bytes(), warnings: messages() };
  } catch (error) {
    if (error instanceof Exit) return { messages: withoutWarnings(messages()) };
    throw error;
  }
}

/** The library's headers that a source includes before it has said anything that could affect them. */
function leadingIncludes(source: string): string {
  const preamble =
    /^(\s*(#\s*(include|line|pragma|define\s+_CRT).*|\/\/.*|\/\*[^]*?\*\/))*/.exec(source)?.[0] ?? "";
  return (
    preamble
      .replace(/\/\*[^]*?\*\/|\/\/.*/g, "")
      .match(/#\s*include\s*<.*?>/g)
      ?.join("\n") ?? ""
  );
}

/** Builds a part, unless it was last built from the same text. */
async function part(name: string, args: string[], files: Record<string, string>): Promise<Bytes | undefined> {
  const [input, last] = [files[name], latest.get(name)];
  const built = last?.input === input ? last.built : await clang(false, [...args, name], files);
  latest.set(name, { input, built });
  return "program" in built ? built.program : undefined;
}

const compiler: Compiler<WebAssembly.Module> = {
  async start(files) {
    provide(files);
    try {
      await commands.clang(undefined, {}, { fetchProgress() {} });
    } catch (error) {
      throw failure(LOAD_ERROR, error);
    }
  },

  async build(edition, { files, flags }) {
    files.push(["teenshark_bounds.cpp", bounds]);
    const [[name, source], ...companions] = files;
    const [isC, texts] = [
      name.endsWith(".c"),
      { ...Object.fromEntries(files), "first.h": leadingIncludes(source) },
    ];
    // WebAssembly's start-up code cannot call it.
    if (isC && /^\s*void\s+main\s*\(/m.test(source)) throw failure(UNSUPPORTED, "void main");
    const inputs: Tree = { ...texts, "imports.txt": "system\n__ubsan_handle_missing_return" };
    const common = [...COMPILING, ...flags];
    // Unoptimised, as a watched copy is, GCC lets a function end without its value.
    const linking = [name, ...LINKING, edition === "Watched" ? "-fno-strict-return" : "-fsanitize=return"];
    for (const [companion] of companions.filter(([name]) => name.endsWith(".cpp"))) {
      inputs[`${companion}.o`] = (await part(companion, [...common, "-c"], texts)) ?? "";
      linking.push(`${companion}.o`);
    }
    const failures: string[] = [];
    for (const dialect of isC ? C_DIALECTS : CPP_DIALECTS) {
      const args = [...common, ...dialect];
      const header = dialect === CPP_DIALECTS[0] && (await part("first.h", [...args, "-xc++-header"], texts));
      if (header) args.push("-include-pch", "first.pch", "-Xclang", "-fno-validate-pch");
      if (!isC && /\b__(gcd|lg)\b/.test(source)) args.push("-include", "bits/gnu.h");
      const built = await clang(isC, [...args, ...linking], { ...inputs, "first.pch": header || "" });
      if ("program" in built) return { ...built, program: await WebAssembly.compile(built.program) };
      if (firstError(built.messages).includes("with exceptions disabled"))
        throw failure(UNSUPPORTED, "try, throw");
      failures.push(built.messages);
    }
    const errors = (messages: string) => messages.split(": error").length;
    const [messages] = failures.sort((a, b) => errors(a) - errors(b));
    if (edition !== "Judged") return { messages };
    // GCC's headers include one another otherwise than these do.
    const withAll = [...common, ...CPP_DIALECTS[1], "-include", "bits/stdc++.h", "-fsyntax-only", name];
    const lacksOnlyHeader = async () =>
      !isC && lacksDeclaration(messages) && "program" in (await clang(false, withAll, inputs));
    if (mayBeOurs(messages, source) || (await lacksOnlyHeader()))
      throw failure(UNSUPPORTED, firstError(messages));
    return { messages };
  },
};

expose(compiler);
