// Draws one sea. Movement is CSS transitions between the positions of two frames.
import { html, prose, svg } from "./dom.js";
/** @import { Sea } from "../data" */

/** Outlines by their class, facing up. */
const FISH = {
  fin: "M0 16C7 24 13 31 15 39Q0 31-15 39C-13 31-7 24 0 16ZM15-6Q29 1 29 13Q21 9 14 9ZM-15-6Q-29 1-29 13Q-21 9-14 9Z",
  body: "M0-36C13-27 20-14 20-1S10 22 0 26C-10 22-20 12-20-1S-13-27 0-36Z",
  eye: "M-7-21h.01M7-21h.01",
  pointer: "M-6-39 0-45 6-39",
};
const SHARK = {
  hide: "M0-46C9-41 15-28 15-13C25-7 35 3 39 14C30 10 21 8 13 7C11 17 7 25 4 31C10 35 15 41 17 47Q7 43 0 40Q-7 43-17 47C-15 41-10 35-4 31C-7 25-11 17-13 7C-21 8-30 10-39 14C-35 3-25-7-15-13C-15-28-9-41 0-46Z",
  ridge: "M0-13Q6 2 0 19Q-6 2 0-13Z",
  gills: "M-12-20l5 1M-12-16l5 1M12-20l-5 1M12-16l-5 1",
  eye: "M-6-30h.01M6-30h.01",
};

/** @type {(cell: number) => [number, number]} */
const centre = (cell) => [(cell % 4) * 100 + 50, Math.floor(cell / 4) * 100 + 50];

/** A fish or the shark. */
class Swimmer {
  /** Eighths of a turn, not wrapped, so that a transition goes the way that the fish turned. */
  eighths = 0;

  /**
   * @param {Element} parent
   * @param {number} number 0 for the shark
   */
  constructor(parent, number) {
    const outlines = Object.entries(number ? FISH : SHARK);
    this.shape = svg(
      "g",
      { class: "shape" },
      ...outlines.map(([name, d]) => svg("path", { class: name, d })),
    );
    this.element = svg("g", { class: number ? "swimmer" : "swimmer shark" }, this.shape);
    if (number) this.element.append(svg("circle", { class: "body", r: 24 }), svg("text", {}, `${number}`));
    parent.append(this.element);
  }

  /**
   * @param {number} cell
   * @param {number} direction 0 if unknown
   * @param {boolean} leftwards whether to turn counter-clockwise, not the short way
   */
  place(cell, direction, leftwards) {
    const left = (((direction - 1 - this.eighths) % 8) + 8) % 8;
    this.eighths += leftwards || left <= 4 ? left : left - 8;
    this.shape.style.rotate = `${-45 * this.eighths}deg`;
    this.element.style.translate = centre(cell).join("px ") + "px";
    this.element.classList.toggle("aimless", direction === 0);
  }
}

export class SeaView {
  element = svg("svg", { class: "sea", viewBox: "-20 -20 428 428" });
  #school = svg("g");
  #marks = svg("g");
  /** @type {Map<string, Swimmer>} */
  #fish = new Map();
  #shark;

  constructor() {
    for (let cell = 0; cell < 16; cell++) {
      const [x, y] = centre(cell);
      const shade = (x + y) % 200 ? "water" : "water odd";
      this.element.append(svg("rect", { class: shade, x: x - 49, y: y - 49, width: 98, height: 98, rx: 10 }));
    }
    for (let i = 0; i < 4; i++) {
      this.element.append(
        svg("text", { class: "axis", x: i * 100 + 50, y: -10 }, `${i}`),
        svg("text", { class: "axis", x: -10, y: i * 100 + 50 }, `${i}`),
      );
    }
    this.element.append(this.#school);
    this.#shark = new Swimmer(this.element, 0);
    this.element.append(this.#marks);
  }

  /**
   * @param {[number[], Sea[1]]} [sea] an empty one by default
   * @param {number} [mover]
   * @param {boolean} [hasTurned]
   */
  show([cells, shark] = [[], null], mover = 0, hasTurned = false) {
    this.element.classList.toggle("turning", hasTurned);
    this.#marks.replaceChildren();
    const gone = new Set(this.#fish.keys());
    const numbers = cells.map((code) => Math.floor(code / 10));
    numbers.forEach((number, cell) => {
      if (!number) return;
      // A mistaken game can hold a fish twice.
      const key = numbers.indexOf(number) === cell ? `${number}` : `${number} at ${cell}`;
      const fish = this.#fish.get(key) ?? new Swimmer(this.#school, number);
      this.#fish.set(key, fish);
      gone.delete(key);
      fish.place(cell, cells[cell] % 10, hasTurned);
      fish.element.classList.toggle("mover", number === mover);
      if (number === mover) this.mark(cell, "mover-ring");
    });
    for (const [key, fish] of this.#fish) fish.element.classList.toggle("gone", gone.has(key));
    if (shark) this.#shark.place(...shark, false);
    this.#shark.element.classList.toggle("gone", !shark);
    this.#shark.element.classList.toggle("aside", shark !== null && cells[shark[0]] !== 0);
  }

  /**
   * Puts a ring around a cell until the next `show`.
   * @param {number} cell
   * @param {string} kind
   */
  mark(cell, kind) {
    const ring = svg("rect", { class: "ring", x: -47, y: -47, width: 94, height: 94, rx: 9 });
    return this.#marks.appendChild(svg("g", { class: kind, transform: `translate(${centre(cell)})` }, ring));
  }

  /** @param {string} caption */
  figure(caption) {
    return html("figure", {}, html("figcaption", {}, ...prose(caption)), this.element);
  }
}
