// The buttons, slider and keys that move through a list of steps.
import { button, html, svg } from "./dom.js";

/** Each points back. */
const ICONS = {
  single: "M15 6l-7 6 7 6",
  double: "M12 6l-7 6 7 6M19 6l-7 6 7 6",
  end: "M6 6v12M18 6l-7 6 7 6",
};

/** @typedef {[name: string, key: string, label: string]} Move */

export class Stepper {
  at = 0;
  count = 0;
  /** By key. @type {Map<string, () => void>} */
  actions = new Map();
  /** Where each button leads. @type {Map<HTMLElement, () => number>} */
  #targets = new Map();
  #onMove;

  /**
   * @param {string} label of the slider
   * @param {(step: number) => void} onMove
   */
  constructor(label, onMove) {
    this.#onMove = onMove;
    this.slider = html("input", { class: "slider", type: "range", min: 0, "aria-label": label });
    this.slider.addEventListener("input", () => onMove(this.slider.valueAsNumber));
  }

  /**
   * Makes the buttons and keys that go to the stop before and to the next.
   * @param {keyof typeof ICONS} icon
   * @param {[Move, Move]} moves
   * @param {(step: number) => boolean} isStop
   */
  pair(icon, moves, isStop) {
    return moves.map(([name, key, label], isOn) => {
      const way = isOn ? 1 : -1;
      const target = () => {
        for (let to = this.at + way; to >= 0 && to < this.count; to += way) if (isStop(to)) return to;
        return this.at;
      };
      const move = () => target() !== this.at && this.#onMove(target());
      const path = svg("path", { d: ICONS[icon], transform: `rotate(${isOn * 180} 12 12)` });
      const attributes = { class: `move ${name}`, title: label, "aria-label": label };
      const element = button(attributes, svg("svg", { viewBox: "0 0 24 24" }, path), move);
      this.actions.set(key, move);
      this.#targets.set(element, target);
      return element;
    });
  }

  /** @param {{ first: string, last: string }} labels */
  ends({ first, last }) {
    /** @type {[Move, Move]} */
    const moves = [
      ["first", "Home", first],
      ["last", "End", last],
    ];
    return this.pair("end", moves, (step) => step === 0 || step === this.count - 1);
  }

  /** @param {number} step */
  show(step) {
    this.at = Math.max(0, Math.min(step, this.count - 1));
    this.slider.max = `${this.count - 1}`;
    this.slider.value = `${this.at}`;
    for (const [element, target] of this.#targets) element.ariaDisabled = `${target() === this.at}`;
  }
}
