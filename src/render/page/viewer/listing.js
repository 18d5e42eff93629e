// The source on a written page. The site has its editor instead.
import { html, reveal } from "./dom.js";

export class Listing {
  /** @type {(line: number, mayGoOn: boolean) => void} */
  onPick = () => {};
  #lines;

  /**
   * @param {string[]} source
   * @param {number[]} blamed lines
   */
  constructor(source, blamed) {
    this.#lines = source.map((text, i) => {
      const line = html("li", { "data-line": i + 1 }, text.trimStart());
      line.classList.toggle("blamed", blamed.includes(i + 1));
      line.style.setProperty("--indent", `${text.length - text.trimStart().length}`);
      // A drag selects text.
      line.onclick = () => getSelection()?.isCollapsed && this.onPick(i + 1, true);
      return line;
    });
    this.element = html("ol", { class: "listing source", tabindex: -1 }, ...this.#lines);
  }

  /** @param {number} line */
  markCurrent(line) {
    this.element.querySelector(".current")?.classList.remove("current");
    this.#lines[line - 1]?.classList.add("current");
  }

  /** @param {number} line */
  reveal(line) {
    if (this.#lines[line - 1]) reveal(this.element, this.#lines[line - 1]);
  }
}
