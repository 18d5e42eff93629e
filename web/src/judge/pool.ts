import { proxy } from "comlink";
import type { Job, Run } from "../../generated/judge";
import type { Player, Progress, Startable } from "./runtime";
import { Thread } from "./thread";

/** A worker that is started when it is first needed, and again after it has been stopped. */
export class Slot<Api extends Startable> {
  #started?: Promise<Thread<Api>>;
  /** Held from the first, as a browser may collect a worker that only its own listeners refer to. */
  #thread?: Thread<Api>;

  constructor(private readonly spawn: () => Worker) {}

  thread(onProgress: (progress: Progress) => void = () => {}): Promise<Thread<Api>> {
    const start = async () => {
      const thread = (this.#thread = new Thread<Api>(this.spawn()));
      await (thread as Thread<Startable>).call((api) => api.start(proxy(onProgress)));
      return thread;
    };
    return (this.#started ??= start());
  }

  discard(): void {
    this.#thread?.stop();
    this.#started = this.#thread = undefined;
  }
}

/** Runs the boards in order, each slot taking the next, and stops at the first that hits a limit. */
export async function playAll(
  slots: Slot<Player>[],
  program: unknown,
  job: Job,
  grace: number,
): Promise<Run[]> {
  const runs: Run[] = [];
  let [next, end] = [0, job.boards.length];
  const work = async (slot: Slot<Player>) => {
    while (next < end) {
      const index = next++;
      runs[index] = await play(slot, program, job.boards[index], job, grace);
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
  job: Job,
  grace: number,
): Promise<Run> {
  const thread = await slot.thread();
  const { edition, files, limits } = job;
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
    thread.call((api) => api.play(program, board, { edition, files, limits })),
    new Promise<typeof late>(
      (resolve) => (timer = self.setTimeout(() => resolve(late), limits.milliseconds + grace)),
    ),
  ]);
  clearTimeout(timer);
  if (run.isSpent) slot.discard();
  return run;
}
