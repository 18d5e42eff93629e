// A report: all that the terminal says.
import { copyButton, html, prose } from "./dom.js";
import { SeaView } from "./sea.js";
/** @import { Findings, Part, ViewerLabels } from "../data" */

/**
 * @param {Findings} findings
 * @param {ViewerLabels} labels
 */
export function findingsView({ title, isGood, progress, parts }, labels) {
  return html(
    "section",
    { class: isGood ? "card findings good" : "card findings" },
    title ? html("header", {}, html("h2", {}, title), progress.length ? progressView(progress) : null) : null,
    ...parts.map((part) => partView(part, labels)),
  );
}

/**
 * A picture of what the report also says in a sentence.
 * @param {Findings["progress"]} progress
 */
function progressView(progress) {
  const parts = progress.map(([name, standing]) => html("span", { class: standing }, name));
  return html("div", { class: "parts", "aria-hidden": "true" }, ...parts);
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
    case "remedy":
      return html("p", { class: part.kind }, ...prose(part.text));
    case "quote":
      return html("pre", {}, part.text);
    case "input":
      return html(
        "div",
        { class: "input" },
        html("pre", {}, part.text),
        html(
          "div",
          { class: "actions" },
          copyButton(labels.copy, labels.copied, () => part.text),
        ),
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
