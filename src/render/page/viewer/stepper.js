// The buttons, slider and keys that move through a list of steps.
import { button, html, svg } from "./dom.js";

/** In the order of the buttons. */
const MOVES = [
  { name: "first", key: "Home", icon: "M6 6v12M18 6l-7 6 7 6" },
  { name: "far-back", key: "ArrowUp", icon: "M12 6l-7 6 7 6M19 6l-7 6 7 6" },
  { name: "back", key: "ArrowLeft", icon: "M15 6l-7 6 7 6" },
  { name: "on", key: "ArrowRight", icon: "M9 6l7 6-7 6" },
  { name: "far-on", key: "ArrowDown", icon: "M12 6l7 6-7 6M5 6l7 6-7 6" },
  { name: "last", key: "End", icon: "M18 6v12M6 6l7 6-7 6" },
];

export class Stepper {
  at = 0;
  /** For each step, whether the double arrows stop at it. @type {boolean[]} */
  stops = [];
  #slider;
  #buttons;
  #middle;
  #onMove;

  /**
   * @param {{ moves: string[], position: string }} labels
   * @param {HTMLButtonElement} middle the button between back and on, which Space presses
   * @param {(step: number) => void} onMove
   */
  constructor(labels, middle, onMove) {
    this.#middle = middle;
    this.#onMove = onMove;
    this.#buttons = MOVES.map(({ name, icon }, i) => {
      const picture = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: icon }));
      const attributes = { class: name, title: labels.moves[i], "aria-label": labels.moves[i] };
      return button(attributes, picture, () => onMove(this.#targets()[i]));
    });
    this.#slider = html("input", { type: "range", min: 0, "aria-label": labels.position });
    this.#slider.addEventListener("input", () => onMove(this.#slider.valueAsNumber));
    const row = html("div", { class: "controls" }, ...this.#buttons.toSpliced(3, 0, middle));
    this.element = html("div", { class: "stepper" }, row, this.#slider);
  }

  /** @param {number} step */
  show(step) {
    this.at = Math.max(0, Math.min(step, this.stops.length - 1));
    this.#slider.max = `${this.stops.length - 1}`;
    this.#slider.value = `${this.at}`;
    this.#targets().forEach((to, i) => this.#buttons[i].setAttribute("aria-disabled", `${to === this.at}`));
  }

  /**
   * Takes keys while its buttons are in view, unless another part of the page has the focus.
   * @param {HTMLElement} home
   * @param {AbortSignal} signal
   */
  listen(home, signal) {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const target = /** @type {Element} */ (event.target);
      const { top, bottom, height } = this.#middle.getBoundingClientRect();
      const isInView = height > 0 && top >= 0 && bottom <= innerHeight;
      const isElsewhere =
        !home.contains(target) && target.matches("input, textarea, select, [contenteditable], .card.keyed *");
      const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
      if (!isInView || isElsewhere || isTaken) return;
      const to = this.#targets()[MOVES.findIndex(({ key }) => key === event.key)] ?? this.at;
      if (to !== this.at) this.#onMove(to);
      else if (event.key === " " && !target.matches("button, summary")) this.#middle.click();
      else return;
      event.preventDefault();
    };
    home.classList.add("keyed");
    document.addEventListener("keydown", press, { signal });
  }

  #targets() {
    const [at, last] = [this.at, this.stops.length - 1];
    const before = this.stops.findLastIndex((isStop, i) => isStop && i < at);
    const after = this.stops.findIndex((isStop, i) => isStop && i > at);
    return [
      0,
      Math.max(before, 0),
      Math.max(at - 1, 0),
      Math.min(at + 1, last),
      after < 0 ? last : after,
      last,
    ];
  }
}
