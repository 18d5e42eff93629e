// Steps through the recorded frames of one route, and switches between routes.
import { button, html, makePressable, svg } from "./dom.js";
import { takeKeys } from "./keys.js";
import { MapView } from "./map.js";
import { SeaView } from "./sea.js";
import { Stepper } from "./stepper.js";
/** @import { Frame, Game, ViewerLabels } from "../data" */

const [MOVE_MILLISECONDS, ROUND_MILLISECONDS] = [900, 1600];

export class Replay {
  /** Told of every change of the route or the step. */
  onChange = () => {};
  /** The rounds of the route that is loaded. @type {number[]} */
  #path = [];
  /** @type {{ frame: Frame, eaten: number }[]} */
  #steps = [];
  #timer = 0;
  #sea = new SeaView();
  #round = html("b");
  #total = html("b", { class: "sum" });
  #sentence = html("p", { class: "sentence", "aria-live": "polite" });
  #sum = html("p", { class: "route" });
  #game;
  #labels;
  #map;
  #play;
  #toBest;
  #stepper;

  /**
   * @param {Game} game
   * @param {ViewerLabels} labels
   * @param {AbortSignal} signal ends its timer and its hold on the keyboard
   */
  constructor(game, labels, signal) {
    this.#game = game;
    this.#labels = labels;
    const stepper = (this.#stepper = new Stepper(labels.position, (step) => this.#go(step)));
    const [first, last] = stepper.ends(labels);
    const [farBack, farOn] = stepper.pair(
      "double",
      [
        ["far-back", "ArrowUp", labels.previousRound],
        ["far-on", "ArrowDown", labels.nextRound],
      ],
      (step) => this.#endsRound(step),
    );
    const [back, on] = stepper.pair(
      "single",
      [
        ["back", "ArrowLeft", labels.previousMove],
        ["on", "ArrowRight", labels.nextMove],
      ],
      () => true,
    );
    const toggle = () => this.#setPlaying(!this.#timer);
    this.#play = button({ class: "primary play", title: "Space" }, labels.play, toggle);
    stepper.actions.set(" ", toggle);
    const controls = html("div", { class: "controls" }, first, farBack, back, this.#play, on, farOn, last);
    this.#toBest = button({ class: "small to-best" }, `★ ${labels.toBest}`, () => this.#returnToBest());
    this.#map = new MapView(game.rounds, (id) => {
      this.#take(id, -1);
      this.#sea.element.scrollIntoView({ block: "nearest" });
    });

    /** @type {(label: string, value: Node) => HTMLElement} */
    const figure = (label, value) => html("p", { class: "figure" }, html("span", {}, label), value);
    const answer = html("b", { class: "answer" }, `${game.rounds[0].best}`);
    const player = html(
      "section",
      { class: "card player" },
      html(
        "div",
        { class: "status" },
        figure(labels.round, this.#round),
        figure(labels.total, this.#total),
        figure(labels.answer, answer),
      ),
      this.#sea.element,
      html("div", { class: "stepper" }, controls, stepper.slider),
      html(
        "div",
        { class: "telling" },
        this.#sentence,
        html("p", { class: "hint badges" }, labels.badges),
        this.#toBest,
      ),
    );
    const keys = Object.entries({
      best: `★ ${labels.bestRoute}`,
      loaded: labels.shownRoute,
      eaten: labels.eaten,
    });
    const routes = html(
      "section",
      { class: "card routes" },
      html("h2", {}, labels.map),
      html("p", { class: "hint" }, labels.mapHint),
      html("p", { class: "hint legend" }, ...keys.map(([kind, text]) => html("span", { class: kind }, text))),
      html("div", { class: "map-frame" }, this.#map.element),
      this.#sum,
    );
    const notice = game.notice ? html("p", { class: "notice" }, game.notice) : null;
    this.element = html("div", { class: "replay" }, notice, player, routes);
    takeKeys({ home: this.element, controls, actions: stepper.actions }, signal);
    signal.addEventListener("abort", () => this.#setPlaying(false));

    this.openAt(game.opensAt);
  }

  /** @param {Game["opensAt"]} moment */
  openAt([id, frame]) {
    this.#load(id);
    if (frame === null) this.#go(0);
    else this.#take(id, frame);
  }

  /** The fish of the route that is loaded. */
  get route() {
    return this.#path.map((id) => this.#game.rounds[id].fish);
  }

  get step() {
    return this.#stepper.at;
  }

  /**
   * Loads a route that starts with these fish, and tells whether there is one.
   * @param {number[]} route
   * @param {number} step
   */
  open(route, step) {
    let [id, choices] = [0, [0]];
    const isPossible = route.every((fish) => {
      id = choices.find((choice) => this.#game.rounds[choice].fish === fish) ?? -1;
      choices = this.#game.rounds[id]?.children;
      return id >= 0;
    });
    this.#load(isPossible ? id : 0);
    this.#go(isPossible ? step : 0);
    return isPossible;
  }

  /**
   * The route to this round, and on along the best branches.
   * @param {number} id
   */
  #load(id) {
    const { rounds, start } = this.#game;
    this.#path = [id];
    for (let up = rounds[id].parent; up !== null; up = rounds[up].parent) this.#path.unshift(up);
    for (let down = rounds[id].bestChild; down !== null; down = rounds[down].bestChild) this.#path.push(down);
    const ofRounds = this.#path.flatMap((id, i) =>
      rounds[id].frames.map((frame) => ({ frame, eaten: i + 1 })),
    );
    this.#steps = [{ frame: start, eaten: 0 }, ...ofRounds];
    this.#stepper.count = this.#steps.length;
  }

  /** @param {number} step */
  #endsRound(step) {
    return this.#steps[step].eaten !== this.#steps[step + 1]?.eaten;
  }

  /**
   * Goes to one of a round's frames; -1 is the last. The later choices stay, if they can.
   * @param {number} id
   * @param {number} frame
   */
  #take(id, frame) {
    if (!this.#path.includes(id)) this.#load(id);
    this.#go(this.#steps.findIndex((step) => step.frame === this.#game.rounds[id].frames.at(frame)));
  }

  /** Goes to the choice at which the detour began, or stays before it. */
  #returnToBest() {
    const { rounds } = this.#game;
    const [at, fork] = [this.step, this.#path.findLast((id) => rounds[id].best === rounds[0].best) ?? 0];
    this.#load(fork);
    this.#take(fork, -1);
    this.#go(Math.min(at, this.step));
    this.#play.focus({ preventScroll: true });
  }

  /** @param {number} step */
  #go(step) {
    this.#setPlaying(false);
    this.#show(step);
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#play.textContent = isPlaying ? this.#labels.pause : this.#labels.play;
    if (!isPlaying) return;
    const next = (this.step + 1) % this.#steps.length;
    const wait = this.#endsRound(next) ? ROUND_MILLISECONDS : MOVE_MILLISECONDS;
    this.#timer = window.setTimeout(() => this.#setPlaying(next < this.#steps.length - 1), wait);
    this.#show(next);
  }

  /** @param {number} step */
  #show(step) {
    const isNext = step === this.step + 1;
    this.#stepper.show(step);
    const { rounds, sentences } = this.#game;
    const { frame, eaten } = this.#steps[this.step];
    const [sea, sentence, mover, hasTurned] = frame;
    const round = eaten ? rounds[this.#path[eaten - 1]] : null;
    const choices = round && this.#endsRound(this.step) ? round.children : [];
    const isDetour = this.#path.some((id) => rounds[id].best !== rounds[0].best);
    this.#sea.show(sea, mover, isNext && hasTurned);
    this.#offer(choices);
    this.#map.show(this.#path, eaten, this.#timer !== 0);
    this.#round.textContent = `${eaten} / ${this.#path.length}`;
    this.#total.textContent = `${round?.total ?? 0}`;
    this.#sentence.textContent = sentences[sentence];
    this.#sum.textContent = `${this.route.join(" + ")} = ${rounds[this.#path[this.#path.length - 1]].total}`;
    this.element.classList.toggle("choosing", choices.length > 0);
    this.element.classList.toggle("detour", isDetour);
    this.onChange();
  }

  /** @param {number[]} choices */
  #offer(choices) {
    const { rounds } = this.#game;
    for (const id of choices) {
      const { cell, best, label } = rounds[id];
      const isBest = best === rounds[0].best;
      const mark = this.#sea.mark(cell, isBest ? "prey best" : "prey");
      mark.classList.toggle("loaded", this.#path.includes(id));
      mark.append(
        svg("rect", { class: "badge", x: -8, y: 36, width: 56, height: 20, rx: 9 }),
        svg("text", { x: 20, y: 46 }, `${isBest ? "★" : "="} ${best}`),
      );
      makePressable(mark, label, () => {
        this.#take(id, 0);
        this.#play.focus({ preventScroll: true });
      });
    }
  }
}
