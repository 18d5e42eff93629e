// The core's judge, off the page's thread.
import { expose } from "comlink";
import init, { check, type Checked, compare, speak } from "../../generated/judge";
import { runnerFor } from "./runner";
import type { Progress } from "./runtime";
import { failure, LOAD_ERROR } from "./thread";

/** For the progress bar alone. */
const USUAL_RUNS = 200;
const TAGS = ["en", "ko"];

const load = () => init().catch((error: unknown) => Promise.reject(failure(LOAD_ERROR, error)));

/** So that the page can change its language without asking again. */
function inEachLanguage(page: () => string): Record<string, string> {
  return Object.fromEntries(TAGS.map((tag) => (speak(tag), [tag, page()])));
}

const judge = {
  async check(language: string, text: string, onProgress: (progress: Progress) => void) {
    const [runner] = await Promise.all([runnerFor(language, USUAL_RUNS, onProgress), load()]);
    const checked: Checked = await check(runner, `main.${language}`, text);
    const result = { pages: inEachLanguage(() => checked.page()), json: checked.json() };
    checked.free();
    return result;
  },

  async compare(board: string, log: string) {
    await load();
    return { pages: inEachLanguage(() => compare(board, log)), json: "" };
  },
};

export type Judge = typeof judge;
expose(judge);
