import { type Remote, wrap } from "comlink";

/** Between workers an error keeps its name, but not its class. */
export const LOAD_ERROR = "LoadError";
export const UNSUPPORTED = "Unsupported";

export function failure(name: typeof LOAD_ERROR | typeof UNSUPPORTED, message: unknown): Error {
  return Object.assign(new Error(String(message)), { name });
}

/** A worker, or a port to one, whose calls fail, instead of hanging, if it does not load or is stopped. */
export class Thread<Api> {
  readonly #worker: Worker | MessagePort;
  readonly #api: Remote<Api>;
  readonly #waiting = new Set<(error: Error) => void>();
  #error?: Error;

  constructor(worker: Worker | MessagePort) {
    this.#worker = worker;
    this.#api = wrap(worker);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.stop(failure(LOAD_ERROR, (event as ErrorEvent).message));
    });
  }

  call<T>(request: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (this.#error) return Promise.reject(this.#error);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void request(this.#api)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  stop(reason: Error = new DOMException("stopped", "AbortError")): void {
    if (this.#worker instanceof MessagePort) this.#worker.close();
    else this.#worker.terminate();
    this.#error ??= reason;
    for (const reject of this.#waiting) reject(reason);
  }
}
