// What a language's workers do. They build and run; the core does all the judging.
import type { Code, Edition, Job, Run } from "../../generated/judge";

export interface Progress {
  stage: "downloading" | "starting" | "compiling" | "running";
  /** From 0 to 1, if it is known. */
  share?: number;
}

/** The program, or the compiler's messages. */
export type Built<Program> = { program: Program } | { messages: string };

export interface Startable {
  start(onProgress: (progress: Progress) => void): Promise<void>;
}

export interface Compiler<Program = unknown> extends Startable {
  build(edition: Edition, code: Code): Promise<Built<Program>>;
}

export interface Player<Program = unknown> extends Startable {
  play(program: Program, board: string, job: Omit<Job, "boards">): Promise<Played>;
}

export interface Played extends Run {
  /** The worker is in no state to run another. */
  isSpent?: boolean;
}

/** Deep enough for a program's `../../input.txt`. */
export const HOME = "/run/run/run/";

export function absolute(path: string): string {
  return decodeURI(new URL(encodeURI(path), `file://${HOME}`).pathname);
}
