// What a language's workers do. They build and run; the core does all the judging.
import type { Code, Edition, Job, Run } from "../../generated/judge";

export interface Progress {
  stage: "downloading" | "starting" | "compiling" | "running";
  /** From 0 to 1, if it is known. */
  share?: number;
}

/** The program, or the compiler's messages. */
export type Built<Program> =
  { program: Program; mayUseSeed?: boolean; warnings?: string } | { messages: string };

export interface Conditions extends Omit<Job, "boards"> {
  /** How many times slower than an idle one the machine is. The run's clocks go as much slower. */
  slowdown: number;
}

/** A runtime's own, by name and in gzip. */
export type Files = Record<string, Blob>;

export interface Startable {
  /** The seed is for the hashes of strings. */
  start(files: Files, seed: number): Promise<void>;
}

export interface Compiler<Program = unknown> extends Startable {
  build(edition: Edition, code: Code): Promise<Built<Program>>;
}

export interface Player<Program = unknown> extends Startable {
  play(program: Program, board: string, job: Conditions): Promise<Played>;
}

export interface Played extends Run {
  /** The worker is in no state to run another. */
  isSpent?: boolean;
}

/** Deep enough for a program's `../../input.txt`. */
export const HOME = "/run/run/run/";

/** What solutions ask of Windows' shell. A judge's has none of them, and ends with this status. */
export const WINDOWS_COMMAND = /^\s*(pause|cls|color|title|mode)\b[^;&|]*$/i;
export const NOT_FOUND = 127 << 8;

export function absolute(path: string): string {
  const url = new URL(
    encodeURI(path.replace(/\/+/g, "/")).replace(/[?#:]/g, encodeURIComponent),
    `file://${HOME}`,
  );
  return decodeURIComponent(url.pathname);
}
