// A check or a comparison: starting and stopping it, its progress, and its result.
import { proxy, type Remote } from "comlink";
import type { Page, SiteLabels } from "../../src/render/page/data";
import { button, html } from "../../src/render/page/viewer/dom.js";
import { find } from "./find";
import { Nursery } from "./judge/nursery";
import type { Progress } from "./judge/runtime";
import { failure, LOAD_ERROR, Thread, UNSUPPORTED } from "./judge/thread";
import type { Judge } from "./judge/worker";
import { labels, onSpeechChange, tag } from "./speech";

type Result = Awaited<ReturnType<Judge["compare"]>>;
type Remark = "edited" | "otherBoard" | "builtAsC" | "builtAsCpp" | "clangNote";
type Request = (judge: Remote<Judge>, onProgress: (progress: Progress) => void) => Promise<Result>;
/** It is called again when the page's language changes. The signal is for when its work is taken off. */
type Draw = (signal: AbortSignal) => HTMLElement;

/** A download that stalls neither ends nor fails. */
const MAX_SILENCE_MILLISECONDS = 45_000;

export class Job {
  /** What else can be done with a program that the browser cannot run. */
  otherWays: () => HTMLElement[] = () => [];
  /** It lives on between checks, with the languages that it has loaded. */
  #judge?: Thread<Judge>;
  #nursery = new Nursery();
  #life = new AbortController();
  #draw: Draw = () => html("div");
  #isRunning = false;
  #silence = 0;

  constructor(
    private readonly id: string,
    private readonly start: () => void,
  ) {
    this.#part(".start").onclick = ({ detail }) => detail > 1 || start();
    this.#part(".stop").onclick = () => this.say("stopped");
    onSpeechChange(() => this.#redraw());
  }

  /** Tells whether the result is shown: it is not if the job fails, or anything is said meanwhile. */
  async run(request: Request, draw: (page: Page, signal: AbortSignal) => HTMLElement): Promise<boolean> {
    if (this.#isRunning) return false;
    const spawn = () => new Worker(new URL("./judge/worker.ts", import.meta.url), { type: "module" });
    const isNew = !this.#judge;
    const judge = (this.#judge ??= new Thread<Judge>(spawn()));
    const isCurrent = () => judge === this.#judge && this.#isRunning;
    const onProgress = (progress: Progress) => void (isCurrent() && this.#showProgress(progress));
    this.#setRunning(true);
    onProgress({ stage: "starting" });
    this.#part(".stop").scrollIntoView({ block: "nearest" });
    try {
      if (isNew) await judge.call((api) => api.connect(proxy(this.#nursery) as unknown as Remote<Nursery>));
      const { pages, json } = await judge.call((api) => request(api, proxy(onProgress)));
      this.#setRunning(false);
      this.#show((signal) => draw(JSON.parse(pages[tag]) as Page, signal));
      this.#part(".result").dataset.json = json;
      return true;
    } catch (error) {
      if (judge === this.#judge) this.#fail(error);
      return false;
    }
  }

  /** It ends whatever is running, which would answer what is no longer asked. */
  say(label: keyof SiteLabels, more: () => HTMLElement[] = () => []): void {
    if (this.#isRunning) {
      // Whatever failed or was stopped is started afresh next time.
      this.#judge?.stop();
      this.#nursery.close();
      [this.#judge, this.#nursery] = [undefined, new Nursery()];
      this.#setRunning(false);
    }
    this.#show(() => html("section", { class: "card message" }, html("p", {}, labels[label]), ...more()));
  }

  /** Where the result is below the work, and so out of sight. */
  reveal(): void {
    this.#part(".result .card").scrollIntoView({ block: "nearest" });
  }

  /** Adds a line to the findings, if they are shown. */
  remark(label: Remark): void {
    const findings = document.querySelector(`#${this.id} .findings`);
    if (!findings || findings.querySelector(`[data-label=${label}]`)) return;
    const isNotice = label === "edited" || label === "otherBoard";
    const line = html("p", { class: isNotice ? "notice" : "hint", "data-label": label }, labels[label]);
    findings[isNotice ? "prepend" : "append"](line);
  }

  #fail(error: unknown): void {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    const detail = () => html("pre", {}, message);
    const retry = () => button({ class: "retry" }, labels.retry, this.start);
    if (name === UNSUPPORTED) this.say("unsupported", () => [detail(), ...this.otherWays()]);
    else if (name === LOAD_ERROR) this.say("downloadFailed", () => [retry()]);
    else this.say("checkFailed", () => [detail(), retry()]);
    this.reveal();
  }

  #show(draw: Draw): void {
    this.#life.abort();
    [this.#life, this.#draw] = [new AbortController(), draw];
    this.#part(".result").replaceChildren(draw(this.#life.signal));
  }

  #redraw(): void {
    const remarks = [...this.#part(".result").querySelectorAll<HTMLElement>("[data-label]")];
    this.#show(this.#draw);
    for (const { dataset } of remarks) this.remark(dataset.label as Remark);
  }

  /** Stop has a place of its own, or it would take the second half of a double click. */
  #setRunning(isRunning: boolean): void {
    clearTimeout(this.#silence);
    if (document.activeElement === this.#part(".stop")) this.#part(".start").focus({ preventScroll: true });
    this.#isRunning = isRunning;
    this.#part(".progress").hidden = this.#part(".stop").hidden = !isRunning;
    this.#part(".start").ariaDisabled = this.#part(".result").ariaBusy = `${isRunning}`;
  }

  #showProgress({ stage, share }: Progress): void {
    clearTimeout(this.#silence);
    if (stage === "starting" || stage === "downloading") {
      const giveUp = () => this.#fail(failure(LOAD_ERROR, "no progress"));
      this.#silence = window.setTimeout(giveUp, MAX_SILENCE_MILLISECONDS);
    }
    const bar = this.#part("progress");
    this.#part(".progress span").textContent =
      labels[stage] + (share === undefined ? "…" : ` ${Math.floor(share * 100)}%`);
    if (share === undefined) bar.removeAttribute("value");
    else bar.setAttribute("value", `${share}`);
  }

  #part(selector: string): HTMLElement {
    return find(`#${this.id} ${selector}`);
  }
}
