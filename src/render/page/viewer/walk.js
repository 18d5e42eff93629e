// Steps through the learner's own program: its source, and its board beside the right one.
import { button, html, prose, reveal } from "./dom.js";
import { SeaView } from "./sea.js";
import { Stepper } from "./stepper.js";
/** @import { ViewerLabels, Walk } from "../data" */

/**
 * @param {Walk} walk
 * @param {number[]} blamed lines
 * @param {ViewerLabels} labels
 * @param {AbortSignal} signal
 */
export function walkView(walk, blamed, labels, signal) {
  const lines = walk.source.map((text, i) => {
    const line = html("li", { "data-line": i + 1 }, text.trimStart());
    line.classList.toggle("blamed", blamed.includes(i + 1));
    line.style.setProperty("--indent", `${text.length - text.trimStart().length}`);
    return line;
  });
  const listing = html("ol", { class: "listing", tabindex: -1 }, ...lines);
  const views = walk.captions.map(() => new SeaView());
  const position = html("b");
  const sentence = html("p", { class: "sentence", "aria-live": "polite" });
  const numbers = html("p", { class: "numbers" });

  const { first, previousChange, previousLine, nextLine, nextChange, last } = labels;
  const moves = [first, previousChange, previousLine, nextLine, nextChange, last];
  const toWrong = button({ class: "primary to-wrong" }, labels.toWrong, () => show(walk.firstWrong));
  const stepper = new Stepper({ moves, position: labels.position }, toWrong, show);
  stepper.stops = walk.steps.map(([, theirs, right], i) => {
    const before = walk.steps[i - 1];
    return i === walk.firstWrong || theirs !== before?.[1] || right !== before[2];
  });

  const element = html(
    "section",
    { class: "card walk" },
    html(
      "div",
      { class: "status" },
      html("h2", {}, labels.stepThrough),
      html("p", { class: "figure" }, html("span", {}, labels.step), position),
    ),
    html("div", { class: "listing-frame" }, listing),
    html("div", { class: "seas" }, ...views.map((view, i) => view.figure(walk.captions[i]))),
    stepper.element,
    html("div", { class: "telling" }, sentence, numbers, html("p", { class: "hint" }, labels.afterLine)),
  );

  /** @param {number} step */
  function show(step) {
    stepper.show(step);
    const [line, theirs, right, said, values] = walk.steps[stepper.at];
    const isWrong = stepper.at === walk.firstWrong;
    [theirs, right].forEach((sea, i) => {
      views[i].show(sea === null ? undefined : walk.seas[sea]);
      views[i].element.classList.toggle("unknown", sea === null);
      if (isWrong) for (const cell of walk.marked) views[i].mark(cell, "differs");
    });
    listing.querySelector(".current")?.classList.remove("current");
    lines[line - 1]?.classList.add("current");
    if (lines[line - 1]) reveal(listing, lines[line - 1]);
    element.classList.toggle("at-wrong", isWrong);
    position.textContent = `${walk.skipped + stepper.at + 1}`;
    sentence.replaceChildren(...prose(walk.sentences[said]));
    numbers.replaceChildren(
      ...walk.sentences[values]
        .split("\n")
        .filter(Boolean)
        .map((text) => html("code", {}, text)),
    );
  }

  stepper.listen(element, signal);
  show(walk.firstWrong);
  // A line can be scrolled to only once the listing is on the page.
  const onResize = new ResizeObserver(() => show(stepper.at));
  onResize.observe(listing);
  signal.addEventListener("abort", () => onResize.disconnect());
  return element;
}
