// A judge gives each process another seed for the hashes of strings, and an interpreter has one for life.
import type { Slot } from "./pool";
import type { Player } from "./runtime";

/** Two strings keep their order under this many once in 128 times. */
const SEEDS = 8;

export class Seeds {
  readonly #ofBoards = new Map<string, number>();
  #next = 0;

  constructor(private readonly slots: Slot<Player>[]) {}

  /** New boards get a new seed. One that is run again keeps its own, so that what is watched is what failed. */
  slotFor(boards: string[]): Slot<Player> {
    const known = this.#ofBoards.get(boards[0]);
    if (known !== undefined) return this.#slot(known);
    const seed = Math.min(this.#next++, SEEDS - 1);
    for (const board of boards) this.#ofBoards.set(board, seed);
    if (this.slots.length > 1 && this.#next < SEEDS) {
      const upcoming = this.#slot(this.#next).thread();
      // If it fails to start, that is told when it is needed.
      upcoming.catch(() => {});
    }
    return this.#slot(seed);
  }

  #slot(seed: number): Slot<Player> {
    return this.slots[seed % this.slots.length].withSeed(seed);
  }
}
