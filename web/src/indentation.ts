// The editor indents as the text does. In Python, any other indent is a syntax error.
import { indentUnit, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";

const DEFAULT_UNIT = "    ";

/** What the inner line's indent adds to the outer one's. */
function step(outer: string, inner: string): string | undefined {
  const [base, indent] = [outer, inner].map((line) => /^[ \t]*/.exec(line)?.[0] ?? "");
  return indent.startsWith(base) ? /^( +|\t+)$/.exec(indent.slice(base.length))?.[0] : undefined;
}

/** Python lets each block have its own. */
function ofBlockAtCursor(state: EditorState): string | undefined {
  const lineAt = ({ from }: { from: number }) => state.doc.lineAt(from).text;
  const innermost = syntaxTree(state).resolveInner(state.selection.main.head, -1);
  for (let node: typeof innermost | null = innermost; node; node = node.parent) {
    const first = node.name === "Body" && node.getChild("Statement");
    const unit = first && node.parent && step(lineAt(node.parent), lineAt(first));
    if (unit) return unit;
  }
}

function ofFirstBlock(state: EditorState): string | undefined {
  const [, opener, first] = /^(.*[:{])[ \t]*\n+([ \t]+)\S/m.exec(state.sliceDoc(0, 2 ** 14)) ?? [];
  return opener && step(opener, first);
}

export const ownIndentation = indentUnit.compute(
  ["doc", "selection"],
  (state) => ofBlockAtCursor(state) || ofFirstBlock(state) || DEFAULT_UNIT,
);
