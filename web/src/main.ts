// The three views, and the link that stands for them.
import init, { decode } from "../generated/game";
import { BoardBox } from "./board-box";
import { CheckView } from "./check-view";
import { find } from "./find";
import { GameView } from "./game-view";
import { readLink, type View, VIEWS, writeLink } from "./link";
import { LogView } from "./log-view";
import "./site.css";
import { speakOther, startSpeaking } from "./speech";

/** Browsers refuse to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY = 120;
const MAX_BOARD_BYTES = 2 ** 20;

await init();
startSpeaking();

let view: View = "game";
let addressTimer = 0;
const box = new BoardBox();
const game = new GameView(() => new URL(link("game"), location.href).href);
const [check, log] = [new CheckView(), new LogView(box)];

function link(view: View): string {
  const { board, replay } = game.shown ?? {};
  return writeLink({ board, route: replay?.route ?? [], step: replay?.step ?? 0, view });
}

function updateAddress(): void {
  clearTimeout(addressTimer);
  const { hash } = location;
  // Another link may have been opened meanwhile, of which the page is yet to be told.
  const update = () => location.hash === hash && history.replaceState(null, "", link(view));
  if (box.board) addressTimer = window.setTimeout(update, ADDRESS_DELAY);
}

function showView(wanted: View): void {
  find("main").dataset.view = view = wanted;
  for (const name of VIEWS) {
    find(`#${name}`).hidden = name !== view;
    find(`#tab-${name}`).ariaCurrent = `${name === view}`;
  }
  find("#side").hidden = view === "check";
  find("#rules").hidden = view !== "game";
  updateAddress();
}

function openLink(): void {
  const { board, route, step, view } = readLink(location.hash);
  showView(view);
  box.set(board);
  game.show(box.board, route, step);
}

/** A board goes to the box, and anything else to the view that takes it. */
async function openFile(file: File): Promise<void> {
  if (view === "log") return log.open(file);
  if (view === "game" && /\.(txt|in)$/i.test(file.name) && file.size <= MAX_BOARD_BYTES) {
    return box.set(decode(new Uint8Array(await file.arrayBuffer())));
  }
  showView("check");
  return check.open(file);
}

box.onChange = () => {
  game.show(box.board);
  log.reset();
};
game.onChange = updateAddress;
for (const name of VIEWS) find(`#tab-${name}`).onclick = () => showView(name);
find("#speak").onclick = speakOther;
addEventListener("hashchange", openLink);
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void openFile(file);
});

[find("#unloaded").hidden, find("#site").hidden] = [true, false];
// On a small screen, whoever follows a link to a game should see the game.
const isSmall = matchMedia("(max-width: 46rem), (max-height: 30rem)").matches;
find<HTMLDetailsElement>("#rules").open = !(isSmall && location.hash);
openLink();
