// Checking a solution.
import example from "../../examples/wrong.py?raw";
import { decode, languageOf, languages } from "../generated/game";
import { Editor } from "./editor";
import { find } from "./find";
import { Job } from "./job";
import { labels, onSpeechChange } from "./speech";
import { load, save } from "./store";

const MAX_BYTES = 2 ** 20;
/** The languages that no browser compiles, and a file's name in each. */
const COMMAND_ONLY: Record<string, string | undefined> = { java: "Main.java", rs: "main.rs" };

export class CheckView {
  readonly #language = find<HTMLSelectElement>("#language");
  readonly #job = new Job("check", () => void this.#check());
  readonly #editor = new Editor(find("#editor"), load("source"), {
    onEdit: (wasPasted) => this.#onEdit(wasPasted),
    onSubmit: () => void this.#check(),
  });

  constructor() {
    this.#language.append(...languages().map(([extension, name]) => new Option(name, extension)));
    this.#language.onchange = () => this.#choose(this.#language.value);
    this.#choose(load("language"));

    const picker = find<HTMLInputElement>("#file");
    find("#open").onclick = () => picker.click();
    picker.onchange = () => void this.open(picker.files?.[0]).finally(() => (picker.value = ""));
    find("#example").onclick = () => {
      this.#fill("wrong.py", example);
      void this.#check();
    };
    find("#check .result").onclick = ({ target }) => {
      const line = (target as HTMLElement).dataset.line;
      if (line) this.#editor.goTo(Number(line));
    };
    const describe = () => this.#editor.describe(labels.source, labels.sourceHint);
    onSpeechChange(describe);
    describe();
    this.#offerExample();
  }

  async open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_BYTES) return this.#job.say("tooLarge");
    this.#fill(file.name, decode(new Uint8Array(await file.arrayBuffer())));
  }

  #fill(name: string, text: string): void {
    this.#editor.text = text;
    this.#choose(languageOf(name, text) ?? this.#language.value);
  }

  #choose(language: string): void {
    this.#language.value = language;
    save("language", language);
    void this.#editor.highlight(language);
    const file = COMMAND_ONLY[language];
    if (file) this.#job.sendToCommand("needsCommand", file);
    else this.#job.say("intro");
  }

  #onEdit(wasPasted: boolean): void {
    const { text } = this.#editor;
    find("#not-saved").hidden = save("source", text);
    this.#job.remark("edited");
    this.#offerExample();
    const language = wasPasted && text.length <= MAX_BYTES ? languageOf("", text) : undefined;
    // C++ that uses nothing of its own looks like C.
    const isNew = language !== this.#language.value && `${language}pp` !== this.#language.value;
    if (language && isNew) this.#choose(language);
  }

  /** Only to an empty editor, so that it replaces nobody's work. */
  #offerExample(): void {
    find("#example").hidden = this.#editor.text.trim() !== "";
  }

  async #check(): Promise<void> {
    const [language, text] = [this.#language.value, this.#editor.text];
    if (COMMAND_ONLY[language]) return this.#choose(language);
    if (!text.trim()) return this.#job.say("sourceHint");
    if (text.length > MAX_BYTES) return this.#job.say("tooLarge");
    const findings = await this.#job.run((judge, onProgress) => judge.check(language, text, onProgress));
    if (!findings) return;
    if (language.startsWith("c")) this.#job.remark("clangNote");
    if (text === this.#editor.text) this.#editor.mark(findings.lines);
    else this.#job.remark("edited");
  }
}
