// Draws the search tree: a column for each round, and a row for each way that the game can end.
import { html, makePressable, reveal, svg } from "./dom.js";
/** @import { Round } from "../data" */

/** From one dot to the next. The style sheet sets how large that is. */
const PITCH = 30;

export class MapView {
  element = html("div", { class: "map-window", tabindex: -1 });
  /** @type {{ dot: SVGElement, edge: SVGElement, depth: number, row: number }[]} */
  #places = [];
  #here = 0;
  /** Where the map was last scrolled to by this class and not by the user. */
  #ownScroll = "0,0";
  #rounds;

  /**
   * @param {Round[]} rounds
   * @param {(id: number) => void} onPick
   */
  constructor(rounds, onPick) {
    this.#rounds = rounds;
    const [plainEdges, bestEdges, dots] = [svg("g"), svg("g"), svg("g")];
    let [rows, columns] = [0, 0];
    /** @type {(id: number, depth: number, parentRow: number) => void} */
    const place = (id, depth, parentRow) => {
      const { children, bestChild, fish, best, label } = rounds[id];
      const [x, y, top] = [depth, rows, parentRow].map((index) => (index + 0.5) * PITCH);
      const isBest = best === rounds[0].best;
      const kind = isBest ? " best" : "";
      const bend = y === top ? "" : `V${y - 9}q0 9 9 9`;
      const edge = svg("path", { class: `edge${kind}`, d: depth ? `M${x - PITCH} ${top}${bend}H${x}` : "" });
      (isBest ? bestEdges : plainEdges).append(edge);
      const dot = svg(
        "g",
        { class: `node${kind}`, transform: `translate(${x} ${y})` },
        svg("rect", { x: -PITCH / 2, y: -PITCH / 2, width: PITCH, height: PITCH }),
        svg("circle", { r: 11.5 }),
        svg("text", {}, `${fish}`),
      );
      makePressable(dot, label, () => onPick(id));
      dot.addEventListener("keydown", (event) => this.#moveFocus(id, event));
      dots.append(dot);
      const row = rows;
      this.#places[id] = { dot, edge, depth, row };
      if (bestChild === null) {
        dots.append(svg("text", { class: `total${kind}`, x: x + 16, y }, `= ${best}${isBest ? " ★" : ""}`));
        [rows, columns] = [rows + 1, Math.max(columns, depth + 3)];
      } else {
        // The best branch goes first, so that each row reads as a best way to finish.
        for (const child of new Set([bestChild, ...children])) place(child, depth + 1, row);
      }
    };
    place(0, 0, 0);
    const viewBox = `0 0 ${columns * PITCH} ${rows * PITCH}`;
    const map = svg("svg", { class: "map", viewBox }, plainEdges, bestEdges, dots);
    map.style.setProperty("--columns", `${columns}`);
    this.element.append(map);
    // Until it is on the page it cannot be scrolled, and a phone may be turned.
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /**
   * @param {number[]} path the route that is loaded
   * @param {number} eaten how many of its rounds have begun
   * @param {boolean} isPlaying
   */
  show(path, eaten, isPlaying) {
    const here = path[Math.max(eaten - 1, 0)];
    this.#places.forEach(({ dot, edge, depth }, id) => {
      const isLoaded = path[depth] === id;
      for (const shape of [dot, edge]) shape.classList.toggle("loaded", isLoaded);
      dot.classList.toggle("eaten", isLoaded && depth < eaten);
      dot.classList.toggle("here", id === here && eaten > 0);
      // Tab stops at one dot, and the arrows lead to the others.
      dot.setAttribute("tabindex", id === here ? "0" : "-1");
    });
    for (const id of path) this.#places[id].edge.parentNode?.append(this.#places[id].edge);
    const hasMoved = here !== this.#here;
    this.#here = here;
    if (hasMoved && (!isPlaying || this.#scroll === this.#ownScroll)) this.#reveal();
  }

  get #scroll() {
    return `${this.element.scrollLeft},${this.element.scrollTop}`;
  }

  #reveal() {
    reveal(this.element, this.#places[this.#here].dot);
    this.#ownScroll = this.#scroll;
  }

  /**
   * @param {number} id
   * @param {KeyboardEvent} event
   */
  #moveFocus(id, event) {
    const { parent, bestChild } = this.#rounds[id];
    const from = this.#places[id];
    const column = this.#places.filter((it) => it.depth === from.depth).sort((a, b) => a.row - b.row);
    /** @type {Record<string, { dot: SVGElement } | undefined>} */
    const neighbours = {
      ArrowLeft: this.#places[parent ?? id],
      ArrowRight: this.#places[bestChild ?? id],
      ArrowUp: column[column.indexOf(from) - 1] ?? from,
      ArrowDown: column[column.indexOf(from) + 1] ?? from,
    };
    const next = neighbours[event.key];
    if (!next) return;
    event.preventDefault();
    next.dot.focus();
  }
}
