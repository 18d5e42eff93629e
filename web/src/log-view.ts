// Comparing a debug log with the game on the board in the box.
import { decode } from "../generated/game";
import type { BoardBox } from "./board-box";
import { find } from "./find";
import { Job } from "./job";
import { load, save } from "./store";

const MAX_BYTES = 2 ** 24;

export class LogView {
  readonly #text = find<HTMLTextAreaElement>("#log-text");
  readonly #job = new Job("log", () => void this.#compare());

  constructor(private readonly box: BoardBox) {
    this.#text.value = load("log");
    this.#text.oninput = () => this.#keep();
    this.reset();
  }

  reset(): void {
    this.#job.say("logHint");
  }

  async open(file: File): Promise<void> {
    if (file.size > MAX_BYTES) return this.#job.say("logTooLarge");
    this.#text.value = decode(new Uint8Array(await file.arrayBuffer()));
    this.#keep();
  }

  /** A long log would take the room that the draft needs, and can be printed again. */
  #keep(): void {
    save("log", this.#text.value.length < MAX_BYTES / 16 ? this.#text.value : "");
    this.reset();
  }

  async #compare(): Promise<void> {
    const [{ board }, log] = [this.box, this.#text.value];
    if (!board) return find("#board").focus();
    if (log.length > MAX_BYTES) return this.#job.say("logTooLarge");
    const [line] = (await this.#job.run((judge) => judge.compare(board, log)))?.lines ?? [];
    if (line) this.#select(line);
  }

  /** Shows the four rows of the wrong board. */
  #select(line: number): void {
    const lines = this.#text.value.split("\n");
    const offset = (count: number) => lines.slice(0, count).reduce((sum, text) => sum + text.length + 1, 0);
    this.#text.setSelectionRange(offset(line - 1), offset(line + 3));
    this.#text.scrollTop =
      ((line + 1) / lines.length) * this.#text.scrollHeight - this.#text.clientHeight / 2;
    if (matchMedia("(pointer: fine)").matches) this.#text.focus({ preventScroll: true });
  }
}
