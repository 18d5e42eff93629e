// The three views, and what leads from one to another.
import init from "../generated/game";
import { Address, type Place } from "./address";
import { BoardBox } from "./board-box";
import { CheckView } from "./check-view";
import { readFile } from "./files";
import { find } from "./find";
import { GameView } from "./game-view";
import { type Link, type View, VIEWS, writeLink } from "./link";
import { LogView } from "./log-view";
import "./site.css";
import { labels, speakOther, startSpeaking } from "./speech";

await init();
startSpeaking();

let view: View = "game";
const box = new BoardBox();
const game = new GameView(() => new URL(writeLink(link("game")), location.href).href);
const [check, log] = [new CheckView(), new LogView(box)];
const address = new Address(() => ({ link: link(view), typed: box.typed }), showPlace);

function link(view: View): Link {
  const { board, replay } = game.shown ?? {};
  return { board, route: replay?.route ?? [], step: replay?.step ?? 0, view };
}

function showView(wanted: View): void {
  find("main").dataset.view = view = wanted;
  for (const name of VIEWS) {
    find(`#${name}`).hidden = name !== view;
    find(`#tab-${name}`).ariaCurrent = `${name === view}`;
  }
  find("#side").hidden = view === "check";
  find("#rules").hidden = view !== "game";
  find("#refusal").hidden = true;
}

function showPlace({ link, typed }: Place): void {
  showView(link.view);
  // While the text is no board, the link's stays in the game, greyed.
  if (!typed || typed.which < 0) box.show(link.board);
  else box.show(typed.text, typed.which);
  game.show(box.board, link.route, link.step);
  if (typed) box.show(typed.text, typed.which);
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
  showView(({ source: "check", log: "log", board: view === "log" ? "log" : "game" } as const)[kind]);
  if (kind === "source") check.open(file.name, text);
  else if (kind === "log") log.open(text);
  else box.set(text);
  address.update();
}

box.onChange = (isNewBoard, isJump) =>
  address.afterChange(isJump, () => {
    if (!isNewBoard) return;
    game.show(box.board);
    log.reset();
  });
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
const isSmall = matchMedia("(max-width: 46rem), (max-height: 30rem)").matches;
find<HTMLDetailsElement>("#rules").open = !(isSmall && location.hash);
address.open();
