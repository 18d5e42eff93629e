// The board as text: pasted, a sample or a random one.
import { button, html } from "../../src/render/page/viewer/dom.js";
import { randomBoard, readBoards, samples } from "../generated/game";
import type { Typed } from "./address";
import { isReplaced } from "./change";
import { find } from "./find";
import { Shelf } from "./shelf";
import { labels, onSpeechChange } from "./speech";

/** Of a line with an error, this many characters are shown before the place. */
const CONTEXT = 24;

export class BoardBox {
  /** Undefined while the text is no board. */
  board?: string;
  /** Told of every change of the text. In a jump, all of it was replaced. */
  onChange: (isNewBoard: boolean, isJump: boolean) => void = () => {};
  /** A whole board was picked or pasted, and so is wanted more than the box. */
  onTake = () => {};
  /** The text before an edit, and whether it is on the shelf only as a stage of this typing. */
  #before = { text: "", isTyped: false };
  readonly #shelf = new Shelf("board", ({ text }) => this.set(text));
  readonly #text = find<HTMLTextAreaElement>("#board");
  readonly #which = find<HTMLSelectElement>("#which select");
  readonly #samples = samples().map((board, i) => ({
    board,
    chip: button({ class: "small" }, `${i + 1}`, () => this.set(board)),
  }));

  constructor() {
    const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];
    find("#samples").append(...this.#samples.map(({ chip }) => chip));
    find("#random").onclick = () => this.set(randomBoard(seed(), false));
    find("#deep").onclick = () => this.set(randomBoard(seed(), true));
    for (const chips of document.querySelectorAll(".chips"))
      chips.addEventListener("click", () => this.onTake());
    this.#text.oninput = (event) => {
      this.#onEdit();
      if (this.board && (event as InputEvent).inputType === "insertFromPaste") this.onTake();
    };
    this.#which.onchange = () => this.#read();
    onSpeechChange(() => this.#read());
  }

  get typed(): Typed {
    return { text: this.#text.value, which: this.#which.selectedIndex };
  }

  set(text: string): void {
    this.show(text, 0, text.trimEnd() !== this.#text.value.trimEnd());
  }

  show(text = this.#samples[0].board, which = 0, isJump = false): void {
    this.#text.value = text.trimEnd();
    this.#before = { text: this.#text.value, isTyped: false };
    this.#read(isJump, which);
  }

  /** What is typed goes on the shelf at once, as the history ends with its tab. */
  #onEdit(): void {
    const [{ text: old, isTyped }, text] = [this.#before, this.#text.value];
    this.#shelf.add({ text });
    const isJump = isReplaced(old, text);
    if (isTyped && !isJump && old !== text) this.#shelf.discard(old);
    this.#before = { text, isTyped: true };
    this.#read(isJump);
  }

  #read(isJump = false, which?: number): void {
    const reading = readBoards(this.#text.value);
    const boards = "boards" in reading ? reading.boards : [];
    if (boards.length !== this.#which.length) {
      this.#which.replaceChildren(...boards.map((_, i) => new Option(`${i + 1} / ${boards.length}`)));
    }
    if (which !== undefined) this.#which.selectedIndex = which;
    find("#which").hidden = boards.length < 2;
    find("#board-error").hidden = "boards" in reading;
    this.#text.ariaInvalid = `${"message" in reading}`;
    if ("message" in reading) this.#pointAt(reading);
    const before = this.board;
    this.board = boards[this.#which.selectedIndex];
    for (const { board, chip } of this.#samples) chip.ariaPressed = `${board === this.board}`;
    const uses = find<HTMLFieldSetElement>("#board-uses");
    [uses.disabled, uses.title] = this.board ? [false, ""] : [true, labels.mendBoard];
    this.onChange(this.board !== before, isJump);
  }

  #pointAt({ message, places }: { message: string; places: [number, number][] }): void {
    const lines = this.#text.value.split("\n");
    const words = places.map(([line, column]) => {
      const letters = [...(lines[line - 1] ?? "")];
      const [before, rest] = [letters.slice(0, column - 1).join(""), letters.slice(column - 1).join("")];
      const word = /^[^\s,]*/.exec(rest)?.[0] ?? "";
      const start = [...lines.slice(0, line - 1), before].join("\n").length;
      const select = () => {
        this.#text.focus();
        this.#text.setSelectionRange(start, start + word.length);
      };
      const marked = html("mark", {}, word || " ");
      const excerpt = html(
        "pre",
        { "data-line": line },
        before.slice(-CONTEXT),
        marked,
        rest.slice(word.length),
      );
      return html("div", { class: "bar" }, excerpt, button({ class: "small" }, labels.showPlace, select));
    });
    find("#board-error").replaceChildren(html("p", { class: "claim" }, message), ...words);
  }
}
