// A browser has no clock of CPU time, so the time that passes is corrected for what else runs.
import type { Job, Run } from "../../generated/judge";
import type { Conditions } from "./runtime";

const PROBE_MILLISECONDS = 100;
/** Between two looks at the clock. Firefox's ticks once a millisecond. */
const MAX_GAP = 1.5;
const MAX_SLOWDOWN = 20;
/** A smaller rise may be noise. */
const MIN_RISE = 1.3;
/** A longer silence means that the page was frozen, or the machine asleep. */
const MAX_BEAT_GAP = 1000;

/** How many times longer than on an idle machine any work takes now. */
function measureSlowdown(): number {
  const start = performance.now();
  let [now, running] = [start, 0];
  while (now - start < PROBE_MILLISECONDS) {
    const before = now;
    now = performance.now();
    if (now - before < MAX_GAP) running += now - before;
  }
  return Math.min((now - start) / running, MAX_SLOWDOWN);
}

/** The result, and whether the page slept meanwhile. */
async function noticingSleep<T>(work: Promise<T>): Promise<[T, boolean]> {
  let [last, hasSlept] = [Date.now(), false];
  const beat = () => {
    hasSlept ||= Date.now() - last > MAX_BEAT_GAP;
    last = Date.now();
  };
  const timer = self.setInterval(beat, MAX_BEAT_GAP / 10);
  const result = await work.finally(() => clearInterval(timer));
  beat();
  return [result, hasSlept];
}

/** The heaviest that one check has met. */
export class Load {
  #slowdown = 1;

  hasGrown(): boolean {
    const now = measureSlowdown();
    if (now < this.#slowdown * MIN_RISE) return false;
    this.#slowdown = now;
    return true;
  }

  /** Plays the boards, and plays again from a run that the machine has made late. */
  async allowFor(
    job: Job,
    play: (boards: string[], conditions: Conditions) => Promise<Run[]>,
  ): Promise<Run[]> {
    const { boards, ...conditions } = job;
    const [runs, hasSlept] = await noticingSleep(play(boards, { ...conditions, slowdown: this.#slowdown }));
    if (runs.at(-1)?.end !== "OutOfTime" || !(this.hasGrown() || hasSlept)) return runs;
    const rest = await this.allowFor({ ...job, boards: boards.slice(runs.length - 1) }, play);
    return [...runs.slice(0, -1), ...rest];
  }
}
