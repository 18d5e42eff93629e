// Checking a solution.
import example from "../../examples/wrong.py?raw";
import type { Game, Page } from "../../src/render/page/data";
import { button, html } from "../../src/render/page/viewer/dom.js";
import { Report } from "../../src/render/page/viewer/report.js";
import { languageOf, languages } from "../generated/game";
import type { BoardBox } from "./board-box";
import { otherWays } from "./command";
import { Draft } from "./draft";
import { Editor } from "./editor";
import { MAX_SOURCE_BYTES } from "./files";
import { find } from "./find";
import { Gains, showGains } from "./gains";
import { Job } from "./job";
import type { Blame } from "./marks";
import { labels, onSpeechChange } from "./speech";
import { load, onOthersSave, save } from "./store";

/** The languages that no browser compiles. */
const COMMAND_ONLY = ["java", "rs"];
/** A text may not show which of these it is. */
const SIBLINGS: Record<string, string | undefined> = { c: "cpp", cpp: "c" };

/** How the language came to be set: in the list, by a file's name, or by the text. */
type Basis = "picked" | "named" | "guessed";

export class CheckView {
  onSeeGame: (board: string, moment: Game["opensAt"]) => void = () => {};
  readonly #boards = find<HTMLSelectElement>("#boards");
  /** The learner's own, if the result is for that. */
  #checkedBoard?: string;
  readonly #gains = new Gains();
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

  constructor(private readonly box: BoardBox) {
    this.#job.otherWays = () => otherWays(this.#language, () => this.#editor.text);
    this.#boards.onchange = () => this.#useOwnBoard(this.isOnOwnBoard);
    this.#useOwnBoard(false);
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

  get isOnOwnBoard(): boolean {
    return this.#boards.value === "own";
  }

  checkOnOwnBoard(): void {
    this.#useOwnBoard(true);
    void this.#check();
  }

  onNewBoard(): void {
    if (this.#checkedBoard && this.#checkedBoard !== this.box.board) this.#job.remark("otherBoard");
  }

  #useOwnBoard(isOwn: boolean): void {
    this.#boards.value = isOwn ? "own" : "tests";
    find("#own-board").hidden = !isOwn;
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
    if (COMMAND_ONLY.includes(language)) this.#job.say("needsCommand", this.#job.otherWays);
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
    const board = this.isOnOwnBoard ? this.box.board : undefined;
    if (COMMAND_ONLY.includes(language)) return this.#job.reveal();
    if (!text.trim()) return this.#job.say("sourceHint");
    if (text.length > MAX_SOURCE_BYTES) return this.#job.say("tooLarge");
    if (this.isOnOwnBoard && !board) return find("#board").focus();
    const sibling = ["picked", "named"].includes(load("basis")) ? undefined : SIBLINGS[language];
    let builtAs = language;
    const isShown = await this.#job.run(
      async (judge, onProgress) => {
        const result = await judge.check(language, sibling, { text, board }, onProgress);
        builtAs = result.language;
        return result;
      },
      this.#drawer(text, `${language} ${board}`),
    );
    if (!isShown) return;
    this.#job.reveal();
    this.#checkedBoard = board;
    this.onNewBoard();
    if (SIBLINGS[builtAs]) {
      this.#job.remark(builtAs === "c" ? "builtAsC" : "builtAsCpp");
      this.#job.remark("clangNote");
    }
    if (text !== this.#editor.text) return this.#job.remark("edited");
    if (builtAs === language) return;
    this.#store(builtAs, "guessed");
    this.#show(builtAs);
  }

  /** What draws the report on a text. In another language, it opens where it was. */
  #drawer(text: string, task: string): (page: Page, signal: AbortSignal) => HTMLElement {
    const { marks } = this.#editor;
    let report: Report | undefined;
    let gained: number[] | undefined;
    return ({ findings, game, labels: viewerLabels }, signal) => {
      if (!findings) return html("div");
      const excerpts = findings.parts.flatMap((part) => (part.kind === "code" ? part.lines : []));
      const blame = (line: number): Blame => [
        line,
        excerpts.find(([it, , note]) => it === line && note)?.[1],
      ];
      marks.show(text, findings.lines.map(blame), signal);
      const place = report?.walk?.place;
      report = new Report(findings, viewerLabels, marks, signal);
      report.open(place);
      gained ??= this.#gains.take(task, findings.progress);
      showGains(report.element, gained);
      const board = findings.parts.find((part) => part.kind === "input")?.text;
      if (board && game) {
        const see = button({ class: "small see-game" }, labels.seeThisGame, () =>
          this.onSeeGame(board, game.opensAt),
        );
        report.element.querySelector(".actions")?.append(see);
      }
      return report.element;
    };
  }
}
