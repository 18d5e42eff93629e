// The page starts the languages' workers for the judge's. In Firefox, a worker that starts them itself
// freezes now and then.
import { createEndpoint, transfer } from "comlink";
import { download } from "./downloads";
import type { Files, Progress } from "./runtime";
import { Thread } from "./thread";

const SPAWNERS = {
  python: () => new Worker(new URL("../runtimes/python.ts", import.meta.url), { type: "module" }),
  node: () => new Worker(new URL("../runtimes/node.ts", import.meta.url), { type: "module" }),
  clang: () => new Worker(new URL("../runtimes/clang.ts", import.meta.url), { type: "module" }),
  wasi: () => new Worker(new URL("../runtimes/wasi.ts", import.meta.url), { type: "module" }),
};

export type Runtime = keyof typeof SPAWNERS;

export class Nursery {
  readonly #threads = new Map<number, Thread<object>>();
  readonly #life = new AbortController();

  /** Returns a port to the new worker. */
  async start(id: number, runtime: Runtime): Promise<MessagePort> {
    // A judge that has been stopped may still have requests on their way.
    this.#life.signal.throwIfAborted();
    const thread = new Thread<object>(SPAWNERS[runtime]());
    this.#threads.set(id, thread);
    const port = await thread.call((api) => api[createEndpoint]());
    return transfer(port, [port]);
  }

  download(runtime: Runtime, onProgress: (progress: Progress) => void): Promise<Files> {
    return download(runtime, onProgress, this.#life.signal);
  }

  stop(id: number): void {
    this.#threads.get(id)?.stop();
    this.#threads.delete(id);
  }

  close(): void {
    this.#life.abort();
    for (const id of this.#threads.keys()) this.stop(id);
  }
}
