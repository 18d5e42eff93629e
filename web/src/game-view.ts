// The replay of the board in the box.
import type { Page } from "../../src/render/page/data";
import { copyButton } from "../../src/render/page/viewer/dom.js";
import { Replay } from "../../src/render/page/viewer/replay.js";
import { gamePage } from "../generated/game";
import { find } from "./find";
import { labels, onSpeechChange } from "./speech";

export class GameView {
  /** The last board that was valid, and its replay. */
  shown?: { board: string; replay: Replay };
  onChange = () => {};
  #life = new AbortController();

  constructor(private readonly link: () => string) {
    onSpeechChange(() => {
      if (this.shown) this.#draw(this.shown.board, this.shown.replay.route, this.shown.replay.step);
    });
  }

  /** Without a board, the last one stays, greyed. */
  show(board: string | undefined, route: number[] = [], step = 0): void {
    find("#replay").classList.toggle("stale", !board);
    if (board) this.#draw(board, route, step);
  }

  #draw(board: string, route: number[], step: number): void {
    const page = JSON.parse(gamePage(board)) as Page;
    if (!page.game) return;
    this.#life.abort();
    this.#life = new AbortController();
    const replay = new Replay(page.game, page.labels, this.#life.signal);
    this.shown = { board, replay };
    replay.onChange = () => this.onChange();
    find("#replay").replaceChildren(replay.element);
    find("#share").replaceChildren(copyButton(labels.copyLink, page.labels.copied, this.link));
    find("#bad-route").hidden = replay.open(route, step);
  }
}
