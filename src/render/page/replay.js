// Steps through the recorded frames of one route, and switches between routes.
/* global draw, SeaView, MapView */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const { nodes, texts } = data;
const slider = /** @type {HTMLInputElement} */ (byId("step"));
const seaView = new SeaView(byId("sea"));
const mapView = new MapView(byId("map"), nodes, pathThrough(0), (id) => take(id, -1));

/** @type {number[]} */
let path = [];
/** @type {{ frame: Frame, rounds: number, endsRound: boolean }[]} */
let steps = [];
let at = 0;
let timer = 0;

/**
 * The rounds from the root to this one, and on along the best branches.
 * @param {number} id
 * @returns {number[]}
 */
function pathThrough(id) {
  const ids = [id];
  for (let up = nodes[id].parent; up !== null; up = nodes[up].parent) ids.unshift(up);
  for (let down = nodes[id].bestChild; down !== null; down = nodes[down].bestChild) ids.push(down);
  return ids;
}

/**
 * Switches to a route through this round, and shows one of its frames; -1 is the last.
 * @param {number} id
 * @param {number} frame
 */
function take(id, frame) {
  path = pathThrough(id);
  steps = [{ frame: data.start, rounds: 0, endsRound: true }];
  path.forEach((round, i) => {
    const { frames } = nodes[round];
    for (const frame of frames) steps.push({ frame, rounds: i + 1, endsRound: frame === frames.at(-1) });
  });
  slider.max = `${steps.length - 1}`;
  show(steps.findIndex((step) => step.frame === nodes[id].frames.at(frame)));
}

/** @param {number} step */
function show(step) {
  const isNext = step === at + 1;
  at = Math.max(0, Math.min(step, steps.length - 1));
  const { frame, rounds, endsRound } = steps[at];
  const [sea, sentence, mover, turns] = frame;
  const eaten = path.slice(0, rounds);
  seaView.show(sea, mover, isNext && turns > 0);
  mapView.show(eaten);
  if (endsRound && rounds) offerPrey(nodes[path[rounds - 1]]);
  slider.value = `${at}`;
  byId("round").textContent = `${rounds} / ${path.length}`;
  byId("total").textContent = `${sea[0]}`;
  byId("sentence").textContent = data.sentences[sentence];
  byId("route").textContent = eaten.map((id) => nodes[id].fish).join(" + ");
  for (const [id, target] of Object.entries(targets)) {
    byId(id).setAttribute("aria-disabled", `${target() === at}`);
  }
}

/** @param {Round} round */
function offerPrey(round) {
  // From the bottom right, so that no ring covers a neighbour's badge.
  for (const id of [...round.children].sort((a, b) => nodes[b].cell - nodes[a].cell)) {
    const { cell, fish, best } = nodes[id];
    const isBest = best === round.best;
    const mark = seaView.mark(cell, isBest ? "prey best" : "prey");
    mark.setAttribute("role", "button");
    mark.setAttribute("tabindex", "0");
    draw(mark, "title", {}, texts.prey.replace("%{fish}", `${fish}`).replace("%{best}", `${best}`));
    draw(mark, "rect", { class: "badge", x: 6, y: 38, width: 48, height: 19, rx: 9 });
    draw(mark, "text", { x: 30, y: 47.5 }, `${isBest ? "★" : "="} ${best}`);
    mark.addEventListener("click", () => take(id, 0));
    mark.addEventListener("keydown", (event) => event.key === "Enter" && take(id, 0));
  }
}

/** @param {boolean} playing */
function play(playing) {
  clearTimeout(timer);
  timer = 0;
  byId("play").textContent = playing ? texts.pause : texts.play;
  if (!playing) return;
  show(at === steps.length - 1 ? 0 : at + 1);
  timer = setTimeout(() => play(at < steps.length - 1), steps[at].endsRound ? 1600 : 900);
}

/** @param {number} step */
function go(step) {
  play(false);
  show(step);
}

/** @param {Findings} report */
function showReport({ title, parts }) {
  /** @type {(parent: Element, tag: string, text?: string) => HTMLElement} */
  const add = (parent, tag, text = "") =>
    parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
  const card = byId("report");
  card.hidden = false;
  add(card, "h2", title);
  /** @type {(element: Element, text: string) => void} */
  const write = (element, text) => text.split("`").forEach((piece, i) => add(element, i % 2 ? "code" : "span", piece));
  for (const part of parts) {
    if (part.kind === "seas") {
      const row = add(card, "div");
      for (const [caption, sea] of part.seas) {
        const figure = add(row, "figure");
        write(add(figure, "figcaption"), caption);
        const view = new SeaView(draw(figure, "svg", { class: "sea" }));
        view.show(sea);
        for (const cell of part.marked) view.mark(cell, "differs");
      }
    } else if (part.kind === "code") {
      if (part.text) add(card, "pre", part.text);
    } else {
      write(add(card, { heading: "h3", paragraph: "p", claim: "strong" }[part.kind]), part.text);
    }
  }
}

/** The step that each button leads to. @type {Record<string, () => number>} */
const targets = {
  first: () => 0,
  previous_round: () => Math.max(0, steps.findLastIndex((step, i) => i < at && step.endsRound)),
  previous: () => Math.max(0, at - 1),
  next: () => Math.min(at + 1, steps.length - 1),
  next_round: () => Math.max(at, steps.findIndex((step, i) => i > at && step.endsRound)),
  last: () => steps.length - 1,
};

/** @type {Record<string, string>} */
const keys = {
  Home: "first",
  ArrowUp: "previous_round",
  ArrowLeft: "previous",
  " ": "play",
  ArrowRight: "next",
  ArrowDown: "next_round",
  End: "last",
};

for (const [id, target] of Object.entries(targets)) byId(id).addEventListener("click", () => go(target()));
byId("play").addEventListener("click", () => play(!timer));
slider.addEventListener("input", () => go(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  byId(keys[event.key]).click();
});

document.documentElement.lang = data.lang;
document.title = `${data.name} · ${texts.title}`;
byId("name").textContent = data.name;
byId("answer").textContent = `${nodes[0].best}`;
for (const element of document.querySelectorAll("[data-text]")) {
  element.textContent = texts[element.getAttribute("data-text") ?? ""];
}
for (const element of document.querySelectorAll("[data-label]")) {
  const label = texts[element.getAttribute("data-label") ?? ""];
  for (const attribute of ["title", "aria-label"]) element.setAttribute(attribute, label);
}

take(data.chosen, 0);
go(0);
if (data.report) {
  const [round, frame] = data.report.moment;
  showReport(data.report);
  show(steps.findIndex((step) => step.frame === nodes[path[round]].frames[frame]));
}
