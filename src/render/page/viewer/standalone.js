// Starts a page that the command has written.
import { html } from "./dom.js";
import { findingsView } from "./findings.js";
import { Listing } from "./listing.js";
import { Replay } from "./replay.js";
import { Report } from "./report.js";

/** @type {import("../data").Page} */
const { lang, name, labels, findings, game } = JSON.parse(document.getElementById("data")?.textContent ?? "");
const { signal } = new AbortController();
const main = html("main", { class: "stack" });

document.documentElement.lang = lang;
document.title = [name, labels.title].filter(Boolean).join(" · ");
document.body.append(
  html("header", {}, html("h1", {}, labels.title), html("p", { class: "hint name" }, name)),
  main,
);

if (findings?.walk) {
  const listing = new Listing(findings.walk.source, findings.lines);
  const report = new Report(findings, labels, listing, signal);
  main.append(
    html("div", { class: "workspace" }, html("section", { class: "card" }, listing.element), report.element),
  );
  report.open();
} else if (findings) {
  main.append(findingsView(findings, labels));
}
if (findings && game) main.append(html("h2", { class: "between" }, labels.rightGame));
if (game) main.append(new Replay(game, labels, signal).element);
