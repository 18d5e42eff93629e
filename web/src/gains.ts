// The parts of a solution that have become right since the check before.
import type { Findings } from "../../src/render/page/data";
import { html } from "../../src/render/page/viewer/dom.js";
import { labels } from "./speech";

export class Gains {
  #last?: { task: string; progress: Findings["progress"] };

  /** Their indices. Only checks of one task compare: on other boards, other parts are seen. */
  take(task: string, progress: Findings["progress"]): number[] {
    // A compile error on the way tells nothing of the parts.
    if (!progress.length) return [];
    const before = this.#last?.task === task ? this.#last.progress : progress;
    this.#last = { task, progress };
    return progress.flatMap(([, now], i) => (now === "right" && before[i][1] !== "right" ? [i] : []));
  }
}

export function showGains(report: HTMLElement, gained: number[]): void {
  const strip = report.querySelector(".parts");
  if (!strip || !gained.length) return;
  const parts = gained.map((i) => strip.children[i]);
  for (const part of parts) part.classList.add("gained");
  const names = parts.map((part) => part.textContent).join(", ");
  strip.parentElement?.after(html("p", { class: "now-right" }, `${labels.nowRight} ${names}.`));
}
