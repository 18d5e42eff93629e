// Checking a solution.
import example from "../../examples/wrong.py?raw";
import { languageOf, languages } from "../generated/game";
import { Draft } from "./draft";
import { Editor } from "./editor";
import { MAX_SOURCE_BYTES } from "./files";
import { find } from "./find";
import { Job } from "./job";
import { labels, onSpeechChange } from "./speech";
import { load, onOthersSave, save } from "./store";

/** The languages that no browser compiles, and a file's name in each. */
const COMMAND_ONLY: Record<string, string | undefined> = { java: "Main.java", rs: "main.rs" };
/** A text may not show which of these it is. */
const SIBLINGS: Record<string, string | undefined> = { c: "cpp", cpp: "c" };

/** How the language came to be set: in the list, by a file's name, or by the text. */
type Basis = "picked" | "named" | "guessed";

export class CheckView {
  readonly #list = find<HTMLSelectElement>("#language");
  #language = "";
  readonly #job = new Job("check", () => void this.#check());
  readonly #draft = new Draft("source", {
    show: (text) => {
      this.#editor.text = text;
      this.#onChange();
    },
    language: () => this.#language,
    onBringBack: ({ language }) => this.#choose(language || this.#language, "guessed"),
  });
  readonly #editor: Editor = new Editor(find("#editor"), this.#draft.text, {
    onEdit: (isWholesale) => this.#onEdit(isWholesale),
    onSubmit: () => void this.#check(),
  });

  constructor() {
    this.#list.append(...languages().map(([extension, name]) => new Option(name, extension)));
    this.#list.onchange = () => this.#choose(this.#list.value, "picked");
    const follow = () => {
      const language = load("language") || "py";
      if (language !== this.#language) this.#introduce(language);
    };
    onOthersSave(follow);
    follow();

    find("#example").onclick = () => {
      this.open("wrong.py", example);
      void this.#check();
    };
    // The stepper's lines leave the keys with the stepper.
    find("#check .result").onclick = ({ target }) => {
      const line = (target as HTMLElement).closest<HTMLElement>(".findings [data-line]")?.dataset.line;
      if (line) this.#editor.goTo(Number(line));
    };
    const describe = () => this.#editor.describe(labels.source, labels.sourceHint);
    onSpeechChange(describe);
    describe();
    this.#onChange();
  }

  open(name: string, text: string): void {
    this.#draft.replace(text);
    const named = languageOf(name, "");
    this.#choose(named ?? languageOf("", text) ?? this.#language, named ? "named" : "guessed");
  }

  #choose(language: string, basis: Basis): void {
    this.#store(language, basis);
    this.#introduce(language);
  }

  #store(language: string, basis: Basis): void {
    save("language", language);
    save("basis", basis);
  }

  #introduce(language: string): void {
    this.#show(language);
    const file = COMMAND_ONLY[language];
    if (file) this.#job.sendToCommand("needsCommand", file);
    else this.#job.say("intro");
  }

  #show(language: string): void {
    this.#list.value = this.#language = language;
    void this.#editor.highlight(language);
  }

  #onEdit(isWholesale: boolean): void {
    const { text } = this.#editor;
    this.#draft.edit(text);
    this.#onChange();
    const guess = isWholesale && text.length <= MAX_SOURCE_BYTES ? languageOf("", text) : undefined;
    // C++ that uses nothing of its own looks like C.
    if (guess && guess !== this.#language && `${guess}pp` !== this.#language) this.#choose(guess, "guessed");
    else if (guess && load("basis") !== "picked") save("basis", "guessed");
  }

  #onChange(): void {
    this.#job.remark("edited");
    find("#example").hidden = this.#editor.text.trim() !== "";
  }

  async #check(): Promise<void> {
    const [language, text] = [this.#language, this.#editor.text];
    if (COMMAND_ONLY[language]) return this.#introduce(language);
    if (!text.trim()) return this.#job.say("sourceHint");
    if (text.length > MAX_SOURCE_BYTES) return this.#job.say("tooLarge");
    const sibling = ["picked", "named"].includes(load("basis")) ? undefined : SIBLINGS[language];
    let builtAs = language;
    const findings = await this.#job.run(async (judge, onProgress) => {
      const result = await judge.check(language, sibling, text, onProgress);
      builtAs = result.language;
      return result;
    });
    if (!findings) return;
    if (SIBLINGS[builtAs]) {
      this.#job.remark(builtAs === "c" ? "builtAsC" : "builtAsCpp");
      this.#job.remark("clangNote");
    }
    if (text !== this.#editor.text) return this.#job.remark("edited");
    this.#editor.mark(findings.lines);
    if (builtAs === language || language !== this.#language) return;
    this.#store(builtAs, "guessed");
    this.#show(builtAs);
  }
}
