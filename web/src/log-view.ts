// Comparing a debug log with the game on the board in the box.
import type { Game, Page } from "../../src/render/page/data";
import { button, html } from "../../src/render/page/viewer/dom.js";
import { findingsView } from "../../src/render/page/viewer/findings.js";
import type { BoardBox } from "./board-box";
import { Draft } from "./draft";
import { Editor } from "./editor";
import { MAX_LOG_BYTES } from "./files";
import { find } from "./find";
import { Job } from "./job";
import { labels, onSpeechChange } from "./speech";

export class LogView {
  onSeeGame: (board: string, moment: Game["opensAt"]) => void = () => {};
  readonly #job = new Job("log", () => void this.#compare());
  readonly #draft = new Draft("log", {
    show: (text) => {
      this.#editor.text = text;
      this.reset();
    },
  });
  readonly #editor: Editor = new Editor(find("#log-text"), this.#draft.text, {
    onEdit: () => {
      this.#draft.edit(this.#editor.text);
      this.reset();
    },
    onSubmit: () => void this.#compare(),
  });

  constructor(private readonly box: BoardBox) {
    const describe = () => this.#editor.describe(labels.log, "");
    onSpeechChange(describe);
    describe();
    this.reset();
  }

  reset(): void {
    this.#job.say("logHint");
  }

  open(text: string): void {
    this.#draft.replace(text);
  }

  async #compare(): Promise<void> {
    const [{ board }, { text, marks }] = [this.box, this.#editor];
    if (!board) return find("#board").focus();
    if (text.length > MAX_LOG_BYTES) return this.#job.say("logTooLarge");
    const draw = ({ findings, game, labels: viewerLabels }: Page, signal: AbortSignal) => {
      if (!findings || !game) return html("div");
      const [first] = findings.lines;
      const rows = first ? rowsOfPrint(text, first) : [];
      marks.show(
        text,
        rows.map((line) => [line]),
        signal,
      );
      marks.reveal(rows[rows.length >> 1] ?? 0);
      const card = findingsView(findings, viewerLabels);
      card.append(
        button({ class: "small see-game" }, labels.seeThisGame, () => this.onSeeGame(board, game.opensAt)),
      );
      return card;
    };
    if (!(await this.#job.run((judge) => judge.compare(board, text), draw))) return;
    // On a phone the marked print and what is said of it then share the screen.
    this.#job.reveal();
    find("#log-text").scrollIntoView({ block: "nearest" });
  }
}

/** The lines of a printed board: one if it is all there, and otherwise the next four that have numbers. */
function rowsOfPrint(log: string, first: number): number[] {
  const lines = log.split("\n", first + 16).slice(first - 1);
  const counts = lines.map((line) => line.match(/\d+/g)?.length ?? 0);
  return counts.flatMap((count, i) => (count ? [first + i] : [])).slice(0, counts[0] >= 16 ? 1 : 4);
}
