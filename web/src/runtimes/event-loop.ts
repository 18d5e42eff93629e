// Node's timers, on a clock that jumps to the next one instead of waiting.

type Task = (...values: unknown[]) => unknown;

interface Timer {
  due: number;
  run(): unknown;
}

export class EventLoop {
  /** The milliseconds that Node would have waited so far. */
  now = 0;
  #timers: Timer[] = [];

  /** Runs a task after those that wait already. */
  later(run: () => unknown, delay = 0): Timer {
    const timer = { due: this.now + delay, run };
    this.#timers.push(timer);
    return timer;
  }

  next(): Timer | undefined {
    const timer = this.#timers.sort((a, b) => a.due - b.due).shift();
    this.now = timer?.due ?? this.now;
    return timer;
  }

  /** `guarded` notes any use of what a timer's handle lacks. */
  globals(guarded: (name: string, parts: object) => object) {
    const start = (task: Task, delay: number, values: unknown[], repeats: boolean) => {
      if (typeof task !== "function") throw new TypeError("The callback must be a function");
      const run = () => {
        if (repeats) timer = this.later(run, delay);
        return task(...values);
      };
      let timer = this.later(run, delay);
      return guarded("Timeout", { close: () => (this.#timers = this.#timers.filter((it) => it !== timer)) });
    };
    const timed =
      (repeats: boolean) =>
      (task: Task, delay: unknown, ...values: unknown[]) =>
        start(task, Math.max(Number(delay) || 1, 1), values, repeats);
    const clear = (handle?: { close?(): void }) => void handle?.close?.();
    return {
      setTimeout: timed(false),
      setInterval: timed(true),
      setImmediate: (task: Task, ...values: unknown[]) => start(task, 0, values, false),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }
}
