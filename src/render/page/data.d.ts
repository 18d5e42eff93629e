// What mod.rs records for the scripts. Cells are 0 to 15 in reading order; directions are 1 to 8.

/** Each cell is a fish's number times ten plus its direction, or 0. */
type Sea = [score: number, shark: number, heading: number, ...cells: number[]];

/** `mover` is 0 unless a fish moved. `sentence` indexes `Data.sentences`. */
type Frame = [sea: Sea, sentence: number, mover: number, turns: number];

/** A round: the bite, each fish's move, and the outlook. Links index `Data.nodes`. */
interface Round {
  parent: number | null;
  children: number[];
  bestChild: number | null;
  fish: number;
  cell: number;
  best: number;
  frames: Frame[];
}

type Part =
  | { kind: "heading" | "paragraph" | "claim" | "code"; text: string }
  | { kind: "seas"; seas: [caption: string, sea: Sea][]; marked: number[] };

interface Findings {
  title: string;
  parts: Part[];
  moment: [round: number, frame: number];
}

interface Data {
  lang: string;
  name: string;
  texts: Record<string, string>;
  sentences: string[];
  start: Frame;
  /** Depth first; the root is 0. */
  nodes: Round[];
  /** The last round of the game to start with. */
  chosen: number;
  report: Findings | null;
}
