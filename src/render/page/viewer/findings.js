// A report: all that the terminal says.
import { copyButton, html, prose } from "./dom.js";
import { SeaView } from "./sea.js";
/** @import { Findings, Part, ViewerLabels } from "../data" */

/**
 * @param {Findings} findings
 * @param {ViewerLabels} labels
 */
export function findingsView({ title, isGood, parts }, labels) {
  return html(
    "section",
    { class: isGood ? "card findings good" : "card findings" },
    title ? html("h2", {}, title) : null,
    ...parts.map((part) => partView(part, labels)),
  );
}

/**
 * @param {Part} part
 * @param {ViewerLabels} labels
 */
function partView(part, labels) {
  switch (part.kind) {
    case "heading":
      return html("h3", {}, ...prose(part.text));
    case "paragraph":
      return html("p", {}, ...prose(part.text));
    case "claim":
      return html("p", { class: "claim" }, ...prose(part.text));
    case "quote":
      return html("pre", {}, part.text);
    case "input":
      return html(
        "div",
        { class: "input" },
        html("pre", {}, part.text),
        copyButton(labels.copy, labels.copied, () => part.text),
      );
    case "code": {
      const lines = part.lines.map(excerptView);
      return lines.length ? html("ol", { class: "listing" }, ...lines) : null;
    }
    case "seas": {
      const figures = part.seas.map(([caption, sea]) => {
        const view = new SeaView();
        view.show(sea);
        for (const cell of part.marked) view.mark(cell, "differs");
        return view.figure(caption);
      });
      return html("div", { class: "seas" }, ...figures);
    }
  }
}

/** @param {[number, [string, string, string], string]} excerpt */
function excerptView([line, [before, marked, after], note]) {
  if (!note) return html("li", { "data-line": line }, before + marked + after);
  const said = html("p", { class: "note" }, ...prose(note));
  return html("li", { "data-line": line }, before, html("mark", {}, marked), after, said);
}
