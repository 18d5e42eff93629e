// Draws one sea. Movement is CSS transitions between the positions of two frames.
/* exported draw, SeaView */

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string | number} [text]
 * @returns {SVGElement}
 */
function draw(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = `${text}`;
  return parent.appendChild(element);
}

/** @type {(cell: number) => [number, number]} */
const centre = (cell) => [(cell % 4) * 100 + 50, Math.floor(cell / 4) * 100 + 50];

/** A fish or the shark. */
class Swimmer {
  /**
   * @param {Element} parent
   * @param {number} number 0 for the shark
   */
  constructor(parent, number) {
    this.element = draw(parent, "g", { class: number ? "swimmer" : "swimmer shark" });
    this.shape = draw(this.element, "use", { href: number ? "#fish-shape" : "#shark-shape" });
    if (number) draw(this.element, "text", {}, number);
    /** Eighths of a turn, not wrapped, so that a transition goes the way that the fish turned. */
    this.eighths = 0;
  }

  /**
   * @param {number} cell
   * @param {number} direction
   * @param {boolean} leftwards whether to turn counter-clockwise, not the short way
   */
  place(cell, direction, leftwards) {
    const left = (((direction - 1 - this.eighths) % 8) + 8) % 8;
    this.eighths += leftwards || left <= 4 ? left : left - 8;
    this.shape.style.rotate = `${-45 * this.eighths}deg`;
    this.element.style.translate = centre(cell).join("px ") + "px";
  }
}

class SeaView {
  /** @param {Element} svg */
  constructor(svg) {
    this.svg = svg;
    svg.setAttribute("viewBox", "-18 -18 428 428");
    for (let cell = 0; cell < 16; cell++) {
      const [x, y] = centre(cell);
      const shade = (x + y) % 200 ? "water" : "water odd";
      draw(svg, "rect", { class: shade, x: x - 49, y: y - 49, width: 98, height: 98, rx: 10 });
    }
    for (let i = 0; i < 4; i++) {
      draw(svg, "text", { class: "axis", x: i * 100 + 50, y: -9 }, i);
      draw(svg, "text", { class: "axis", x: -9, y: i * 100 + 50 }, i);
    }
    this.school = draw(svg, "g", {});
    /** @type {Map<string, Swimmer>} */
    this.fish = new Map();
    this.shark = new Swimmer(svg, 0);
    this.marks = draw(svg, "g", {});
  }

  /**
   * @param {Sea} sea
   * @param {number} [mover]
   * @param {boolean} [turned]
   */
  show([score, shark, heading, ...cells], mover = 0, turned = false) {
    this.svg.setAttribute("style", turned ? "--wait: var(--turn)" : "");
    this.marks.replaceChildren();
    const gone = new Set(this.fish.keys());
    const numbers = cells.map((code) => Math.floor(code / 10));
    numbers.forEach((number, cell) => {
      if (!number) return;
      // A mistaken game can hold a fish twice.
      const key = numbers.indexOf(number) === cell ? `${number}` : `${number} at ${cell}`;
      const fish = this.fish.get(key) ?? new Swimmer(this.school, number);
      this.fish.set(key, fish);
      gone.delete(key);
      fish.place(cell, cells[cell] % 10, turned);
      fish.element.classList.toggle("mover", number === mover);
      if (number === mover) this.mark(cell, "mover-ring");
    });
    for (const [key, fish] of this.fish) fish.element.classList.toggle("gone", gone.has(key));
    this.shark.place(shark, heading, false);
    this.shark.element.classList.toggle("gone", score === 0 && cells[shark] !== 0);
  }

  /**
   * Puts a ring around a cell until the next `show`.
   * @param {number} cell
   * @param {string} kind
   * @returns {SVGElement}
   */
  mark(cell, kind) {
    const mark = draw(this.marks, "g", { class: kind, transform: `translate(${centre(cell)})` });
    draw(mark, "rect", { class: "ring", x: -47, y: -47, width: 94, height: 94, rx: 9 });
    return mark;
  }
}
