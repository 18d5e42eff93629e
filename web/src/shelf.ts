// The earlier texts of one box, and the list from which they are brought back.
import { button, html } from "../../src/render/page/viewer/dom.js";
import { find } from "./find";
import { labels, onSpeechChange, tag } from "./speech";
import { keysUnder, load, onOthersSave, remove, save } from "./store";

const PREVIEW_LENGTH = 2000;

export interface Entry {
  text: string;
  /** Of a source. */
  language?: string;
}

export class Shelf {
  readonly #element: HTMLDetailsElement;
  /** Unless it differs, the list is left alone, as a finger may be on it. */
  #listed = "";

  constructor(
    private readonly kind: "source" | "log" | "board",
    private readonly bringBack: (entry: Entry) => void,
  ) {
    this.#element = find(`#earlier-${kind}`);
    this.#element.ontoggle = () => this.#list();
    onSpeechChange(() => this.#list());
    onOthersSave(() => this.#keys() === this.#listed || this.#list());
    this.#list();
  }

  /** Each entry has a key of its own, so that tabs cannot overwrite one another's. */
  add({ text, language }: Entry): void {
    if (!text.trim()) return;
    const key = `earlier.${this.kind}.${Date.now()}.${Math.random().toString(36).slice(2)}` as const;
    const twins = this.#entries().filter((entry) => entry.text === text);
    if (save(key, JSON.stringify({ text, language }))) for (const twin of twins) remove(twin.key);
    this.#list();
  }

  discard(text: string): void {
    for (const entry of this.#entries()) if (entry.text === text) remove(entry.key);
    this.#list();
  }

  /** The latest first. */
  #entries() {
    return keysUnder(`earlier.${this.kind}.`)
      .map((key) => ({ key, time: Number(key.split(".")[2]), ...(JSON.parse(load(key) || "{}") as Entry) }))
      .filter(({ text }) => text)
      .sort((a, b) => b.time - a.time);
  }

  #keys(): string {
    return keysUnder(`earlier.${this.kind}.`).sort().join();
  }

  #list(): void {
    const entries = this.#entries();
    const item = (entry: (typeof entries)[number]) => {
      const when = new Date(entry.time).toLocaleString(tag, { dateStyle: "medium", timeStyle: "short" });
      const take = () => {
        this.#element.open = false;
        this.bringBack(entry);
        this.#element.closest(".card")?.scrollIntoView({ block: "nearest" });
      };
      const discard = () => confirm(labels.confirmDelete) && this.discard(entry.text);
      const bar = html(
        "div",
        { class: "bar" },
        html("span", { class: "hint" }, when),
        button({ class: "small bring-back" }, labels.bringBack, take),
        button({ class: "small delete" }, labels.delete, discard),
      );
      return html("li", {}, bar, html("pre", {}, entry.text.slice(0, PREVIEW_LENGTH)));
    };
    this.#listed = this.#keys();
    this.#element.hidden = entries.length === 0;
    find(`#earlier-${this.kind} summary`).dataset.count = `${entries.length}`;
    find(`#earlier-${this.kind} ul`).replaceChildren(...(this.#element.open ? entries.map(item) : []));
  }
}
