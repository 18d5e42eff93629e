// A report's lines in the editor. They count as in the text that was checked, and move with edits.
import { ChangeSet, type Line, MapMode, type Range, StateEffect, StateField, Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { changeBetween } from "./change";

/** A line and, if a part of it is meant, the text before that and the part. */
export type Blame = [line: number, pieces?: string[]];

/** Decorations that are set together. */
function layer() {
  const set = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (old, { effects, changes }) => effects.find((it) => it.is(set))?.value ?? old.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  return { field, of: (ranges: Range<Decoration>[]) => set.of(Decoration.set(ranges, true)) };
}

const [blames, current] = [layer(), layer()];

export class Marks {
  /** A line is clicked. A click on its number may go on to its next run. */
  onPick: (line: number, mayGoOn: boolean) => void = () => {};
  readonly extension = [
    blames.field,
    current.field,
    EditorView.updateListener.of(({ changes }) => {
      if (this.#checked) this.#checked.since = this.#checked.since.compose(changes);
    }),
  ];
  #checked?: { text: Text; since: ChangeSet };
  /** A hidden editor cannot be scrolled. */
  #unrevealed = 0;

  constructor(private readonly view: () => EditorView) {}

  /** Until the signal. The first is the likeliest. */
  show(checked: string, blamed: Blame[], signal: AbortSignal): void {
    const [text, { doc }] = [Text.of(checked.split("\n")), this.view().state];
    // When a report is drawn again, the edits that were followed tell more than a comparison.
    if (text.eq(doc) || !this.#checked?.text.eq(text))
      this.#checked = { text, since: ChangeSet.of(changeBetween(checked, doc.toString()), checked.length) };
    const decorate = ([number, pieces = []]: Blame, rank: number) => {
      const [before = "", part = ""] = pieces;
      const line = this.#now(number);
      if (!line) return [];
      const whole = Decoration.line({ class: rank ? "blamed" : "blamed likeliest" }).range(line.from);
      const at = part ? line.text.indexOf(before + part) : -1;
      const from = line.from + at + before.length;
      return at < 0
        ? [whole]
        : [whole, Decoration.mark({ class: "at-fault" }).range(from, from + part.length)];
    };
    this.view().dispatch({ effects: blames.of(blamed.flatMap(decorate)) });
    const onResize = new ResizeObserver(() => this.reveal(this.#unrevealed));
    onResize.observe(this.view().scrollDOM);
    signal.addEventListener("abort", () => {
      onResize.disconnect();
      this.view().dispatch({ effects: [blames.of([]), current.of([])] });
    });
  }

  markCurrent(number: number): void {
    const line = this.#now(number);
    const ranges = line ? [Decoration.line({ class: "current" }).range(line.from)] : [];
    this.view().dispatch({ effects: current.of(ranges) });
  }

  /** Centres a line that is out of sight or at the edge. The editor's own way would move the page too. */
  reveal(number: number): void {
    const [line, { scrollDOM }] = [this.#now(number), this.view()];
    this.#unrevealed = scrollDOM.clientHeight ? 0 : number;
    if (!line) return;
    const { top, height } = this.view().lineBlockAt(line.from);
    const centred = top - (scrollDOM.clientHeight - height) / 2;
    const slack = scrollDOM.clientHeight / 2 - 4 * height;
    if (Math.abs(scrollDOM.scrollTop - centred) > slack) scrollDOM.scrollTop = centred;
  }

  pick(position: number, mayGoOn: boolean): void {
    if (!this.#checked) return;
    const { text, since } = this.#checked;
    const { from } = this.view().state.doc.lineAt(position);
    const then = since.invertedDesc.mapPos(from, 1, MapMode.TrackDel);
    if (then !== null) this.onPick(text.lineAt(then).number, mayGoOn);
  }

  /** What has become of a line, unless it is gone. */
  #now(number: number): Line | undefined {
    if (!this.#checked || number < 1 || number > this.#checked.text.lines) return;
    const { text, since } = this.#checked;
    const from = since.mapPos(text.line(number).from, 1, MapMode.TrackDel);
    return from === null ? undefined : this.view().state.doc.lineAt(from);
  }
}
