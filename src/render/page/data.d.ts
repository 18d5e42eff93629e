// Written by the test in data.rs, which explains these types.

export type Page = { lang: string, name: string, labels: ViewerLabels, findings: Findings | null, game: Game | null, };

export type Sea = [[number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number], [number, number] | null];

export type Game = { 
/**
 * Most sentences recur in many branches, so frames refer to them by index.
 */
sentences: Array<string>, start: Frame, 
/**
 * Depth first; the root is 0.
 */
rounds: Array<Round>, 
/**
 * The round to open at, and its frame. Without one, the game opens at the start.
 */
opensAt: [NodeId, number | null], notice: string | null, };

export type NodeId = number;

export type Round = { parent: NodeId | null, children: Array<NodeId>, bestChild: NodeId | null, fish: number, cell: number, total: number, best: number, label: string, frames: Array<Frame>, };

export type Frame = [Sea, number, number, boolean];

export type Findings = { title: string, isGood: boolean, 
/**
 * Each part of a solution, unless nothing is known of any.
 */
progress: Array<[string, Standing]>, parts: Array<Part>, 
/**
 * The lines of the source that it points at, the likeliest first.
 */
lines: Array<number>, walk: Walk | null, };

export type Standing = "right" | "wrong" | "next" | "unseen";

export type Part = { "kind": "heading", text: string, } | { "kind": "paragraph", text: string, } | { "kind": "claim", text: string, } | { "kind": "remedy", text: string, } | { "kind": "quote", text: string, } | { "kind": "input", text: string, } | { "kind": "code", lines: Array<[number, [string, string, string], string]>, } | { "kind": "seas", seas: Array<[string, Sea]>, marked: Array<number>, };

export type Walk = { source: Array<string>, captions: [string, string], seas: Array<Sea>, sentences: Array<string>, steps: Array<Step>, 
/**
 * The steps at which a fish has moved, the shark bites, and it has its prey to choose.
 */
fish: Array<number>, bites: Array<number>, branches: Array<number>, 
/**
 * From the wrong board back to what made it: a step, and the line that is blamed there and why.
 */
chain: Array<[number, [number, string] | null]>, };

export type Step = [number, number | null, number | null, number, number, number, number];

export type ViewerLabels = { title: string, answer: string, total: string, round: string, first: string, previousRound: string, previousMove: string, play: string, pause: string, nextMove: string, nextRound: string, last: string, position: string, toBest: string, badges: string, map: string, mapHint: string, bestRoute: string, shownRoute: string, eaten: string, rightGame: string, copy: string, copied: string, stepThrough: string, byLine: string, byFish: string, byBite: string, byBranch: string, previousLine: string, nextLine: string, previousFish: string, nextFish: string, previousBite: string, nextBite: string, previousBranch: string, nextBranch: string, followCause: string, followCauseHint: string, notRun: string, walkHint: string, };

export type SiteLabels = { tagline: string, names: string, otherLanguage: string, seeGame: string, checkSolution: string, compareLog: string, footer: string, licences: string, typedBoards: string, earlierDrafts: string, earlierLogs: string, bringBack: string, delete: string, confirmDelete: string, notText: string, emptyFile: string, rules: string, ruleBite: string, ruleFish: string, ruleShark: string, ruleAnswer: string, board: string, boardHint: string, sample: string, random: string, deep: string, copyLink: string, mendBoard: string, runHere: string, seeThisGame: string, showPlace: string, whichBoard: string, badRoute: string, source: string, sourceHint: string, language: string, boards: string, testBoards: string, ownBoard: string, openFile: string, example: string, check: string, stop: string, retry: string, intro: string, downloading: string, starting: string, compiling: string, running: string, stopped: string, downloadFailed: string, checkFailed: string, edited: string, otherBoard: string, nowRight: string, notSaved: string, tooLarge: string, needsCommand: string, unsupported: string, byLog: string, byLogHint: string, byCommand: string, needJdk: string, needToolchain: string, needRust: string, getRelease: string, latestRelease: string, getSource: string, saveCode: string, runThere: string, orBuild: string, builtAsC: string, builtAsCpp: string, clangNote: string, log: string, logHint: string, logTooLarge: string, compare: string, };
