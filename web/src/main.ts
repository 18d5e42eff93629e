// The three views, and what leads from one to another.
import type { Game } from "../../src/render/page/data";
import init from "../generated/game";
import { Address, type Place } from "./address";
import { BoardBox } from "./board-box";
import { CheckView } from "./check-view";
import { readFile } from "./files";
import { find } from "./find";
import { GameView, isPhone } from "./game-view";
import { type Link, type View, VIEWS, writeLink } from "./link";
import { LogView } from "./log-view";
import "./site.css";
import { labels, speakOther, startSpeaking } from "./speech";

await init();
startSpeaking();

let view: View = "game";
const box = new BoardBox();
const game = new GameView(() => new URL(writeLink(link("game")), location.href).href);
const [check, log] = [new CheckView(box), new LogView(box)];
const address = new Address(() => ({ link: link(view), typed: box.typed }), showPlace);

function link(view: View): Link {
  const { board, replay } = game.shown ?? {};
  return { board, route: replay?.route ?? [], step: replay?.step ?? 0, view };
}

function showView(wanted: View): void {
  if (wanted !== view) scrollTo(0, 0);
  find("main").dataset.view = view = wanted;
  for (const name of VIEWS) {
    find(`#${name}`).hidden = name !== view;
    find(`#tab-${name}`).ariaCurrent = `${name === view}`;
  }
  find("#side").hidden = view === "check";
  find(view === "check" ? "#own-board" : "#side").append(find("#board-box"));
  find("#rules").hidden = view !== "game";
  find("#refusal").hidden = true;
}

function showPlace({ link, typed }: Place): void {
  showView(link.view);
  // While the text is no board, the link's stays in the game, greyed.
  if (!typed || typed.which < 0) box.show(link.board);
  else box.show(typed.text, typed.which);
  if (box.board) game.open(box.board, link.route, link.step);
  if (typed) box.show(typed.text, typed.which);
}

function seeGame(board = box.board, moment?: Game["opensAt"]): void {
  address.afterChange(false, () => {
    showView("game");
    if (board && board !== box.board) box.set(board);
    if (moment) game.shown?.replay.openAt(moment);
  });
  game.reveal();
}

async function openFile(file: File): Promise<void> {
  const opened = await readFile(file, view);
  const refusal = find("#refusal");
  if ("refusal" in opened) {
    [refusal.textContent, refusal.dataset.label] = [labels[opened.refusal], opened.refusal];
    refusal.hidden = false;
    return refusal.scrollIntoView({ block: "nearest" });
  }
  const { kind, text } = opened;
  const usesBoard = view === "log" || (view === "check" && check.isOnOwnBoard);
  showView(({ source: "check", log: "log", board: usesBoard ? view : "game" } as const)[kind]);
  if (kind === "source") check.open(file.name, text);
  else if (kind === "log") log.open(text);
  else box.set(text);
  address.update();
}

box.onChange = (isNewBoard, isJump) =>
  address.afterChange(isJump, () => {
    if (!isNewBoard) return;
    game.show(box.board);
    check.onNewBoard();
    log.reset();
  });
box.onTake = () => {
  if (view !== "game") return;
  // A phone's keyboard would cover the game, and after a paste the browser scrolls to the caret.
  if (isPhone()) find("#board").blur();
  requestAnimationFrame(() => game.reveal());
};
check.onSeeGame = log.onSeeGame = seeGame;
find("#see-game").onclick = () => seeGame();
find("#run-here").onclick = () => {
  address.afterChange(false, () => showView("check"));
  check.checkOnOwnBoard();
};
game.onChange = () => address.update();
for (const name of VIEWS)
  find(`#tab-${name}`).onclick = () => address.afterChange(false, () => showView(name));
find("#speak").onclick = speakOther;

const picker = find<HTMLInputElement>("#file");
find("#open").onclick = () => picker.click();
picker.onchange = () => {
  const file = picker.files?.[0];
  if (file) void openFile(file).finally(() => (picker.value = ""));
};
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
const wantsGame = isPhone() && location.hash !== "";
find<HTMLDetailsElement>("#rules").open = !wantsGame;
address.open();
if (wantsGame && box.board && find("#bad-route").hidden) game.reveal();
