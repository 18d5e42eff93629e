// Steps through the learner's own program: its line, and its board beside the right one.
import { button, html, prose } from "./dom.js";
import { takeKeys } from "./keys.js";
import { SeaView } from "./sea.js";
import { Stepper } from "./stepper.js";
/** @import { ViewerLabels, Walk } from "../data" */

export class WalkView {
  /**
   * Told of each step's line and, on the cause's chain, of the line that is blamed there.
   * @type {(line: number, blamed: number | null) => void}
   */
  onStep = () => {};
  /** Where on the chain it last was. */
  #link = 0;
  #views = [new SeaView(), new SeaView()];
  #line = html("ol", { class: "listing at-line" });
  #sentence = html("p", { class: "sentence", "aria-live": "polite" });
  #numbers = html("p", { class: "numbers" });
  #links;
  #walk;
  #labels;
  #stepper;

  /**
   * @param {Walk} walk
   * @param {ViewerLabels} labels
   * @param {AbortSignal} signal ends its hold on the keyboard
   */
  constructor(walk, labels, signal) {
    this.#walk = walk;
    this.#labels = labels;
    const stepper = (this.#stepper = new Stepper(labels.position, (step) => this.show(step)));
    stepper.count = walk.steps.length;
    stepper.ends(labels);
    const strides = /** @type {const} */ ([
      ["Line", "ArrowLeft", "ArrowRight", null],
      ["Fish", "ArrowUp", "ArrowDown", walk.fish],
      ["Bite", "Shift+ArrowLeft", "Shift+ArrowRight", walk.bites],
      ["Branch", "Shift+ArrowUp", "Shift+ArrowDown", walk.branches],
    ]).map(([name, backKey, onKey, steps]) => {
      const stops = steps && new Set(steps);
      const [back, on] = stepper.pair(
        "single",
        [
          ["back", backKey, labels[`previous${name}`]],
          ["on", onKey, labels[`next${name}`]],
        ],
        (step) => stops?.has(step) ?? true,
      );
      return html("div", { class: `stride by-${name.toLowerCase()}` }, back, labels[`by${name}`], on);
    });

    // From anywhere else, it first comes back to where the chain was left.
    const follow = () => this.#showLink((this.#link + Number(this.#isOnChain)) % walk.chain.length);
    const toCause = button({ class: "follow", title: labels.followCauseHint }, labels.followCause, follow);
    this.#links = walk.chain.map(() => toCause.appendChild(html("i")));
    stepper.actions.set(" ", follow);

    const controls = html("div", { class: "strides" }, ...strides, toCause, stepper.slider);
    // A sea that no step knows would only be an empty frame.
    const figures = this.#views.map((view, i) =>
      walk.steps.some((step) => step[i + 1] !== null) ? view.figure(walk.captions[i]) : null,
    );
    this.element = html(
      "section",
      { class: "card walk", "aria-label": labels.stepThrough },
      this.#line,
      html("div", { class: "seas" }, ...figures),
      controls,
      this.#sentence,
      this.#numbers,
      html("p", { class: "hint" }, labels.walkHint),
    );
    takeKeys({ home: this.element, controls, actions: stepper.actions }, signal);
  }

  /** @returns {[step: number, link: number]} */
  get place() {
    return [this.#stepper.at, this.#link];
  }

  get #isOnChain() {
    return this.#stepper.at === this.#walk.chain[this.#link][0];
  }

  /**
   * A blamed line is shown where it is blamed, and any other at its nearest run.
   * @param {number} line
   * @param {boolean} mayGoOn to its next run, if this step is one
   */
  showLine(line, mayGoOn) {
    const [{ steps, chain }, { at }] = [this.#walk, this.#stepper];
    const runs = steps.flatMap(([own], step) => (own === line ? [step] : []));
    const link = chain.findIndex(([, blamed]) => blamed?.[0] === line);
    if (mayGoOn && runs.includes(at)) this.show(runs.find((step) => step > at) ?? runs[0]);
    else if (link >= 0) this.#showLink(link);
    else if (runs.length) this.show(runs.sort((a, b) => Math.abs(a - at) - Math.abs(b - at))[0]);
    else this.#sentence.textContent = this.#labels.notRun;
  }

  /** @param {number} link */
  #showLink(link) {
    this.show(this.#walk.chain[link][0], link);
  }

  /**
   * @param {number} step
   * @param {number} link
   */
  show(step, link = this.#link) {
    const { steps, seas, sentences, source, chain } = this.#walk;
    this.#stepper.show(step);
    this.#link = link;
    const [line, theirs, right, sentence, numbers, differing, wrong] = steps[this.#stepper.at];
    const shark = seas[theirs ?? right ?? -1]?.[1] ?? null;
    [theirs, right].forEach((sea, i) => {
      const view = this.#views[i];
      view.show(sea === null ? [[], shark] : seas[sea]);
      view.element.classList.toggle("unknown", sea === null);
      for (let cell = 0; cell < 16; cell++) {
        if ((differing >> cell) & 1) view.mark(cell, (wrong >> cell) & 1 ? "differs" : "differs under-way");
      }
    });
    this.#line.replaceChildren(html("li", { "data-line": line }, source[line - 1]?.trim() ?? ""));
    const [blamed, why] = (this.#isOnChain && chain[link][1]) || [null, sentences[sentence]];
    this.#sentence.replaceChildren(...prose(why));
    const values = sentences[numbers].split("\n").filter(Boolean);
    this.#numbers.replaceChildren(...values.map((text) => html("code", {}, text)));
    this.#links.forEach((dot, i) => dot.classList.toggle("here", i === link && this.#isOnChain));
    this.onStep(line, blamed);
  }
}
