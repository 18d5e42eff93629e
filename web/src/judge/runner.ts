// The core's `Runner`, on workers.
import type { Code, Edition, Job, Run, Runner } from "../../generated/judge";
import { Load } from "./load";
import type { Runtime } from "./nursery";
import { playAll, Slot } from "./pool";
import type { Built, Compiler, Player, Progress } from "./runtime";
import { Seeds } from "./seeds";

/** Each Python takes about 100 MB, which a phone has to spare only so often. */
const PLAYERS = Math.min(2, navigator.hardwareConcurrency);

interface Toolchain {
  compiler: Slot<Compiler>;
  players: Slot<Player>[];
  grace: number;
}

function toolchain(player: Runtime, grace: number, compiler?: Slot<Compiler>): Toolchain {
  const players = Array.from({ length: PLAYERS }, () => new Slot<Player & Compiler>(player));
  return { compiler: compiler ?? players[0], players, grace };
}

const forC = toolchain("wasi", 0, new Slot("clang"));
const TOOLCHAINS: Record<string, Toolchain> = {
  py: toolchain("python", 1500),
  js: toolchain("node", 0),
  c: forC,
  cpp: forC,
};

/** Loads a language, if that has not been done, and returns a runner for one check. */
export async function runnerFor(
  language: string,
  expectedRuns: number,
  onProgress: (progress: Progress) => void,
): Promise<Runner> {
  const { compiler, players, grace } = TOOLCHAINS[language];
  await Promise.all([
    compiler.thread(onProgress),
    ...players.map((slot) => compiler.thread().then(() => slot.thread())),
  ]);
  const builds = new Map<Edition, Promise<Built<unknown>>>();
  const [load, seeds] = [new Load(), new Seeds(players)];
  let [runs, warnings] = [0, ""];
  return {
    startBuild(edition: Edition, code: Code): void {
      const build = async () =>
        (await compiler.thread()).call<Built<unknown>>((api) => api.build(edition, code));
      // One build serves as both: see compat/bounds.c.
      builds.set(edition, (edition === "Sanitized" && builds.get("Judged")) || build());
      if (edition === "Judged") onProgress({ stage: "compiling" });
    },

    async finishBuild(edition: Edition): Promise<Run | undefined> {
      const built = await builds.get(edition);
      if (!built || "program" in built) {
        warnings = built?.warnings ?? "";
        return undefined;
      }
      const stderr = new TextEncoder().encode(built.messages);
      return { end: { Exited: 1 }, milliseconds: 0, stdout: new Uint8Array(), stderr };
    },

    warnings: () => warnings,

    async run(job: Job): Promise<Run[]> {
      const built = await builds.get(job.edition);
      if (!built || !("program" in built)) throw new Error("only what has been built is run");
      onProgress({ stage: "running", share: runs < expectedRuns ? runs / expectedRuns : undefined });
      runs += job.boards.length;
      // A player may be ended, and with it a build that it has under way.
      if (players.some((slot) => Object.is(slot, compiler))) await Promise.all(builds.values());
      // A recorder stops by its own clock, and so is never late.
      if (job.edition === "Watched") load.hasGrown();
      const slots = built.mayUseSeed ? [seeds.slotFor(job.boards)] : players;
      return load.allowFor(job, (boards, conditions) =>
        playAll(slots, built.program, boards, conditions, grace),
      );
    },
  };
}
