// The replay of the board in the box.
import type { Page } from "../../src/render/page/data";
import { copyButton } from "../../src/render/page/viewer/dom.js";
import { Replay } from "../../src/render/page/viewer/replay.js";
import { gamePage } from "../generated/game";
import { find } from "./find";
import { labels, onSpeechChange } from "./speech";

export const isPhone = () => matchMedia("(max-width: 46rem), (max-height: 30rem)").matches;

export class GameView {
  /** The last board that was valid, and its replay. */
  shown?: { board: string; replay: Replay };
  onChange = () => {};
  #life = new AbortController();
  #isSeaInView = false;
  readonly #watcher = new IntersectionObserver(
    (seen) => (this.#isSeaInView = seen[seen.length - 1].isIntersecting),
  );

  constructor(private readonly link: () => string) {
    onSpeechChange(() => {
      if (this.shown) this.open(this.shown.board, this.shown.replay.route, this.shown.replay.step);
    });
    // It comes before the observer is told of the new layout.
    matchMedia("(orientation: portrait)").onchange = () => this.#isSeaInView && this.reveal();
  }

  /** Without a board the last one stays, greyed. If that comes back, it is where it was. */
  show(board: string | undefined): void {
    find("#replay").classList.toggle("stale", !board);
    if (board && board !== this.shown?.board) this.open(board, [], 0);
  }

  open(board: string, route: number[], step: number): void {
    const page = JSON.parse(gamePage(board)) as Page;
    if (!page.game) return;
    this.#life.abort();
    this.#life = new AbortController();
    const replay = new Replay(page.game, page.labels, this.#life.signal);
    this.shown = { board, replay };
    find("#replay").replaceChildren(replay.element);
    find("#share").replaceChildren(copyButton(labels.copyLink, page.labels.copied, this.link));
    find("#bad-route").hidden = replay.open(route, step);
    const opened = `${replay.route}`;
    replay.onChange = () => {
      find("#bad-route").hidden ||= `${replay.route}` !== opened;
      this.onChange();
    };
    this.#watcher.disconnect();
    this.#watcher.observe(find("#replay .sea"));
    this.onChange();
  }

  /** On a phone it takes the whole screen. */
  reveal(): void {
    document.querySelector("#replay .replay")?.scrollIntoView({ block: isPhone() ? "start" : "nearest" });
  }
}
