// The findings and the walk, tied to one listing of the source.
import { html } from "./dom.js";
import { findingsView } from "./findings.js";
import { WalkView } from "./walk.js";
/** @import { Findings, ViewerLabels } from "../data" */

/**
 * @typedef {object} Source
 * @property {(line: number, mayGoOn: boolean) => void} onPick
 * @property {(line: number) => void} markCurrent
 * @property {(line: number) => void} reveal
 */

export class Report {
  #findings;
  #source;

  /**
   * @param {Findings} findings
   * @param {ViewerLabels} labels
   * @param {Source} source
   * @param {AbortSignal} signal for when it is taken off the page
   */
  constructor(findings, labels, source, signal) {
    this.#findings = findings;
    this.#source = source;
    const card = findingsView(findings, labels);
    const walk = (this.walk = findings.walk && new WalkView(findings.walk, labels, signal));
    this.element = html("div", { class: "report" }, card, walk?.element ?? null);
    const excerpts = [...card.querySelectorAll("li")].map((item) => ({
      item,
      line: Number(item.dataset.line),
    }));
    for (const { item, line } of excerpts) {
      item.onclick = () => {
        walk?.showLine(line, false);
        source.reveal(line);
      };
    }
    if (!walk) return;
    source.onPick = (line, mayGoOn) => walk.showLine(line, mayGoOn);
    signal.addEventListener("abort", () => (source.onPick = () => {}));
    walk.onStep = (current, blamed) => {
      for (const { item, line } of excerpts) item.classList.toggle("current", line === blamed);
      source.markCurrent(current);
      source.reveal(blamed ?? current);
    };
  }

  /**
   * For when it is on the page. By default the boards show what is wrong, and the source why.
   * @param {WalkView["place"]} [place]
   */
  open(place) {
    const { walk, lines } = this.#findings;
    if (walk) this.walk?.show(...(place ?? [walk.chain[0][0], 0]));
    if (!place && lines.length) this.#source.reveal(lines[0]);
  }
}
