// CodeMirror, with the lines of a cause marked.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { changeBetween } from "./change";
import { ownIndentation } from "./indentation";

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();
const GRAMMARS: Record<string, (() => Promise<Extension>) | undefined> = {
  c: cpp,
  cpp,
  py: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  js: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  java: async () => (await import("@codemirror/lang-java")).java(),
};

const setMarks = StateEffect.define<DecorationSet>();
/** They move with the text. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((it) => it.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** On a change that the user did not make in this editor. */
const given = Annotation.define<true>();

export interface Events {
  /** A paste or an undo may bring another program altogether. */
  onEdit(isWholesale: boolean): void;
  onSubmit(): void;
}

export class Editor {
  readonly #view: EditorView;
  readonly #grammar = new Compartment();
  readonly #words = new Compartment();
  #language = "";

  constructor(parent: HTMLElement, text: string, events: Events) {
    const submit = { key: "Mod-Enter", run: () => (events.onSubmit(), true) };
    const extensions = [
      ...[lineNumbers(), history(), bracketMatching(), indentOnInput(), ownIndentation],
      ...[syntaxHighlighting(classHighlighter), marks, this.#grammar.of([]), this.#words.of([])],
      keymap.of([submit, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      // The page reads a dropped file, as it may not be UTF-8.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (!docChanged || transactions.some((it) => it.annotation(given))) return;
        const kinds = ["input.paste", "input.drop", "undo", "redo"];
        events.onEdit(transactions.some((it) => kinds.some((kind) => it.isUserEvent(kind))));
      }),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Undo brings the old text back. */
  set text(text: string) {
    const changes = changeBetween(this.text, text);
    this.#view.dispatch({ changes, effects: setMarks.of(Decoration.none), annotations: given.of(true) });
  }

  async highlight(language: string): Promise<void> {
    this.#language = language;
    // Without its grammar, the text is only plain.
    const grammar = await GRAMMARS[language]?.().catch(() => []);
    if (this.#language === language)
      this.#view.dispatch({ effects: this.#grammar.reconfigure(grammar ?? []) });
  }

  describe(label: string, hint: string): void {
    const words = [placeholder(hint), EditorView.contentAttributes.of({ "aria-label": label })];
    this.#view.dispatch({ effects: this.#words.reconfigure(words) });
  }

  /** The likeliest first. */
  mark(lines: number[]): void {
    const { doc } = this.#view.state;
    const existing = lines.filter((line) => line >= 1 && line <= doc.lines);
    const ranges = existing.map((line, i) =>
      Decoration.line({ class: i ? "blamed" : "blamed likeliest" }).range(doc.line(line).from),
    );
    this.#view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
    if (ranges.length)
      this.#view.scrollDOM.scrollTop =
        this.#view.lineBlockAt(ranges[0].from).top - this.#view.scrollDOM.clientHeight / 2;
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const { to } = doc.line(Math.min(line, doc.lines));
    this.#view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { y: "center" }),
    });
    this.#view.focus();
  }
}
