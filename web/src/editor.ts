// CodeMirror, for a source or a log.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import { type BlockInfo, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { changeBetween } from "./change";
import { ownIndentation } from "./indentation";
import { Marks } from "./marks";

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();
const GRAMMARS: Record<string, (() => Promise<Extension>) | undefined> = {
  c: cpp,
  cpp,
  py: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  js: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  java: async () => (await import("@codemirror/lang-java")).java(),
};

/** On a change that the user did not make in this editor. */
const given = Annotation.define<true>();

export interface Events {
  /** A paste or an undo may bring another program altogether. */
  onEdit(isWholesale: boolean): void;
  onSubmit(): void;
}

export class Editor {
  readonly marks = new Marks(() => this.#view);
  readonly #view: EditorView;
  readonly #grammar = new Compartment();
  readonly #words = new Compartment();
  #language = "";

  constructor(parent: HTMLElement, text: string, events: Events) {
    const submit = { key: "Mod-Enter", run: () => (events.onSubmit(), true) };
    // After a click on a number, the keys step and do not edit.
    const pickNumber = (view: EditorView, { from }: BlockInfo) => {
      view.contentDOM.blur();
      this.marks.pick(from, true);
      return true;
    };
    const pickText = (_: Event, { state: { selection } }: EditorView) => {
      if (selection.main.empty) this.marks.pick(selection.main.head, false);
    };
    const extensions = [
      lineNumbers({ domEventHandlers: { click: pickNumber } }),
      EditorView.domEventHandlers({ click: pickText }),
      ...[history(), bracketMatching(), indentOnInput(), ownIndentation],
      ...[
        syntaxHighlighting(classHighlighter),
        this.marks.extension,
        this.#grammar.of([]),
        this.#words.of([]),
      ],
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
    this.#view.dispatch({ changes, annotations: given.of(true) });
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
}
