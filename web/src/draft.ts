// A text that is the same in all tabs, and whose replaced forms go on a shelf.
import { isReplaced } from "./change";
import { find } from "./find";
import { type Entry, Shelf } from "./shelf";
import { load, onOthersSave, save } from "./store";

export interface Box {
  /** Shows a text that was not typed here. */
  show(text: string): void;
  language?(): string;
  onBringBack?(entry: Entry): void;
}

export class Draft {
  text: string;
  #isSaved = true;
  readonly #shelf: Shelf;

  constructor(
    private readonly key: "source" | "log",
    private readonly box: Box,
  ) {
    this.text = load(key);
    this.#shelf = new Shelf(key, (entry) => {
      this.replace(entry.text);
      box.onBringBack?.(entry);
      if (this.#isSaved) this.#shelf.discard(entry.text);
    });
    onOthersSave(() => this.#follow());
  }

  edit(text: string): void {
    if (isReplaced(this.text, text)) this.#shelve(this.text);
    this.#save(text);
  }

  replace(text: string): void {
    if (text !== this.text) this.#shelve(this.text);
    this.#save(text);
    this.box.show(text);
  }

  #save(text: string): void {
    // Another tab has saved, and this one is yet to be told.
    const stored = load(this.key);
    if (stored !== this.text) this.#shelf.add({ text: stored, language: load("language") });
    this.#take(text, save(this.key, text));
  }

  #follow(): void {
    const text = load(this.key);
    if (text === this.text) return;
    if (!this.#isSaved || isReplaced(this.text, text)) this.#shelve(this.text);
    this.#take(text, true);
    this.box.show(text);
  }

  #take(text: string, isSaved: boolean): void {
    [this.text, this.#isSaved] = [text, isSaved];
    find(`#unsaved-${this.key}`).hidden = isSaved;
  }

  #shelve(text: string): void {
    this.#shelf.add({ text, language: this.box.language?.() });
  }
}
