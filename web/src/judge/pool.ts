import { proxy, type Remote } from "comlink";
import type { Run } from "../../generated/judge";
import type { Nursery, Runtime } from "./nursery";
import type { Conditions, Player, Progress, Startable } from "./runtime";
import { Thread } from "./thread";

let nursery: Remote<Nursery>;
let lastId = 0;

export function connect(pages: Remote<Nursery>): void {
  nursery = pages;
}

/** A worker that is started when it is first needed, and again after it has been stopped. */
export class Slot<Api extends Startable> {
  #started?: Promise<Thread<Api>>;
  #thread?: Thread<Api>;
  #id = 0;
  #seed = 0;

  constructor(private readonly runtime: Runtime) {}

  thread(onProgress: (progress: Progress) => void = () => {}): Promise<Thread<Api>> {
    const start = async () => {
      const [id, seed] = [(this.#id = ++lastId), this.#seed];
      const thread = new Thread<Api>(await nursery.start(id, this.runtime));
      if (id === this.#id) this.#thread = thread;
      const files = await nursery.download(this.runtime, proxy(onProgress));
      await (thread as Thread<Startable>).call((api) => api.start(files, seed));
      return thread;
    };
    return (this.#started ??= start());
  }

  withSeed(seed: number): this {
    if (seed !== this.#seed) this.discard();
    this.#seed = seed;
    return this;
  }

  discard(): void {
    void nursery.stop(this.#id);
    this.#thread?.stop();
    this.#started = this.#thread = undefined;
  }
}

/** Runs the boards in order, each slot taking the next, and stops at the first that hits a limit. */
export async function playAll(
  slots: Slot<Player>[],
  program: unknown,
  boards: string[],
  job: Conditions,
  grace: number,
): Promise<Run[]> {
  const runs: Run[] = [];
  let [next, end] = [0, boards.length];
  const work = async (slot: Slot<Player>) => {
    while (next < end) {
      const index = next++;
      runs[index] = await play(slot, program, boards[index], job, grace);
      if (typeof runs[index].end === "string") end = Math.min(end, index + 1);
    }
  };
  await Promise.all(slots.map(work));
  return runs.slice(0, end);
}

/** `grace` is how long a runtime that keeps its own time may take to stop by itself. */
async function play(
  slot: Slot<Player>,
  program: unknown,
  board: string,
  job: Conditions,
  grace: number,
): Promise<Run> {
  const thread = await slot.thread();
  const { limits, slowdown } = job;
  const nothing = new Uint8Array();
  const late = {
    end: "OutOfTime",
    milliseconds: limits.milliseconds,
    stdout: nothing,
    stderr: nothing,
    isSpent: true,
  } as const;
  let timer = 0;
  const run = await Promise.race([
    thread.call((api) => api.play(program, board, job)),
    new Promise<typeof late>(
      (resolve) => (timer = self.setTimeout(() => resolve(late), (limits.milliseconds + grace) * slowdown)),
    ),
  ]);
  clearTimeout(timer);
  if (run.isSpent) slot.discard();
  return run;
}
