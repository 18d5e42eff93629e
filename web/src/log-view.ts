// Comparing a debug log with the game on the board in the box.
import type { BoardBox } from "./board-box";
import { Draft } from "./draft";
import { MAX_LOG_BYTES } from "./files";
import { find } from "./find";
import { Job } from "./job";

export class LogView {
  readonly #text = find<HTMLTextAreaElement>("#log-text");
  readonly #job = new Job("log", () => void this.#compare());
  readonly #draft = new Draft("log", { show: (text) => this.#show(text) });

  constructor(private readonly box: BoardBox) {
    this.#text.oninput = () => {
      this.#draft.edit(this.#text.value);
      this.reset();
    };
    this.#show(this.#draft.text);
  }

  reset(): void {
    this.#text.style.removeProperty("--wrong-line");
    this.#job.say("logHint");
  }

  open(text: string): void {
    this.#draft.replace(text);
  }

  #show(text: string): void {
    this.#text.value = text;
    this.reset();
  }

  async #compare(): Promise<void> {
    const [{ board }, log] = [this.box, this.#text.value];
    if (!board) return find("#board").focus();
    if (log.length > MAX_LOG_BYTES) return this.#job.say("logTooLarge");
    const [line] = (await this.#job.run((judge) => judge.compare(board, log)))?.lines ?? [];
    if (line) this.#mark(line);
  }

  /** Shows the four rows of the wrong board. Were they selected, the next key would delete them. */
  #mark(line: number): void {
    this.#text.style.setProperty("--wrong-line", `${line}`);
    const lineHeight = parseFloat(getComputedStyle(this.#text).lineHeight);
    this.#text.scrollTop = (line + 1) * lineHeight - this.#text.clientHeight / 2;
  }
}
