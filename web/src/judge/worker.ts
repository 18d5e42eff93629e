// The core's judge, off the page's thread.
import { expose } from "comlink";
import init, { check, type Checked, compare, speak } from "../../generated/judge";
import { connect } from "./pool";
import { runnerFor } from "./runner";
import type { Progress } from "./runtime";
import { failure, LOAD_ERROR, UNSUPPORTED } from "./thread";

/** For the progress bar alone. */
const USUAL_RUNS = 200;
const TAGS = ["en", "ko"];

const load = () => init().catch((error: unknown) => Promise.reject(failure(LOAD_ERROR, error)));

/** So that the page can change its language without asking again. */
function inEachLanguage(page: () => string): Record<string, string> {
  return Object.fromEntries(TAGS.map((tag) => (speak(tag), [tag, page()])));
}

type OnProgress = (progress: Progress) => void;

interface Task {
  text: string;
  /** To be run instead of the usual ones. */
  board?: string;
}

async function checkAs(language: string, { text, board }: Task, onProgress: OnProgress) {
  const [runner] = await Promise.all([runnerFor(language, board ? 0 : USUAL_RUNS, onProgress), load()]);
  const checked: Checked = await check(runner, `main.${language}`, text, board);
  const result = { language, pages: inEachLanguage(() => checked.page()), json: checked.json() };
  checked.free();
  return result;
}

/** A refusal counts as less than any error, as the program may have none. */
function errorsIn(result: { json: string } | Error): number {
  if (result instanceof Error) return 0.5;
  const { verdict, message = "" } = JSON.parse(result.json) as { verdict: string; message?: string };
  return verdict === "CE" ? message.split("error: ").length : 0;
}

const judge = {
  connect,

  /** `other` is what the language may be instead, if the text compiles better as that. */
  async check(language: string, other: string | undefined, task: Task, onProgress: OnProgress) {
    const attempt = (language: string) =>
      checkAs(language, task, onProgress).catch((error: Error) =>
        error.name === UNSUPPORTED ? error : Promise.reject(error),
      );
    let result = await attempt(language);
    if (other && errorsIn(result) > 0) {
      const second = await attempt(other);
      if (errorsIn(second) < errorsIn(result)) result = second;
    }
    return result instanceof Error ? Promise.reject(result) : result;
  },

  async compare(board: string, log: string) {
    await load();
    return { pages: inEachLanguage(() => compare(board, log)), json: "" };
  },
};

export type Judge = typeof judge;
expose(judge);
