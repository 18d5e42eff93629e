// All the views of a page, in their order.
import { html } from "./dom.js";
import { findingsView } from "./findings.js";
import { Replay } from "./replay.js";
import { walkView } from "./walk.js";
/** @import { Page } from "../data" */

/**
 * @param {Page} page
 * @param {AbortSignal} signal for when the views are taken off the page
 */
export function pageViews({ findings, game, labels }, signal) {
  /** @type {HTMLElement[]} */
  const views = findings ? [findingsView(findings, labels)] : [];
  if (findings?.walk) views.push(walkView(findings.walk, findings.lines, labels, signal));
  if (findings && game) views.push(html("h2", { class: "between" }, labels.rightGame));
  if (game) views.push(new Replay(game, labels, signal).element);
  return views;
}
