// What an opened or dropped file is, and so which box takes it.
import type { SiteLabels } from "../../src/render/page/data";
import { decode, languageOf, readBoards } from "../generated/game";
import type { View } from "./link";

export const MAX_SOURCE_BYTES = 2 ** 20;
export const MAX_LOG_BYTES = 2 ** 24;
const LOG_NAME = /\.log$/i;

type Opened = { kind: "source" | "log" | "board"; text: string } | { refusal: keyof SiteLabels };

export async function readFile(file: File, view: View): Promise<Opened> {
  if (/^image\//.test(file.type)) return { refusal: "notText" };
  if (file.size > MAX_LOG_BYTES) return { refusal: view === "log" ? "logTooLarge" : "tooLarge" };
  // A folder cannot be read.
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const text = bytes && decode(new Uint8Array(bytes));
  if (text === undefined) return { refusal: "notText" };
  if (!text.trim()) return { refusal: "emptyFile" };
  // A program may print a stray zero byte.
  if (text.includes("\0") && !LOG_NAME.test(file.name)) return { refusal: "notText" };
  const kind = kindOf(file.name, text, view);
  return kind === "log" || file.size <= MAX_SOURCE_BYTES ? { kind, text } : { refusal: "tooLarge" };
}

function kindOf(name: string, text: string, view: View) {
  if (languageOf(name, "")) return "source";
  if (LOG_NAME.test(name)) return "log";
  if ("boards" in readBoards(text)) return "board";
  if (view === "log") return "log";
  if (text.length > MAX_SOURCE_BYTES || languageOf("", text)) return "source";
  // The box points at the mistake in a board.
  return /^[\d\s,]*$/.test(text) || (view === "game" && /\.(txt|in)$/i.test(name)) ? "board" : "source";
}
