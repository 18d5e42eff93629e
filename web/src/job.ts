// A check or a comparison: starting and stopping it, its progress, and its result.
import { proxy, type Remote } from "comlink";
import type { Findings, Page, SiteLabels } from "../../src/render/page/data";
import { button, html } from "../../src/render/page/viewer/dom.js";
import { pageViews } from "../../src/render/page/viewer/page.js";
import { find } from "./find";
import { Nursery } from "./judge/nursery";
import type { Progress } from "./judge/runtime";
import { failure, LOAD_ERROR, Thread, UNSUPPORTED } from "./judge/thread";
import type { Judge } from "./judge/worker";
import { labels, onSpeechChange, tag } from "./speech";

type Result = Awaited<ReturnType<Judge["compare"]>>;
type Remark = "edited" | "builtAsC" | "builtAsCpp" | "clangNote";
type Request = (judge: Remote<Judge>, onProgress: (progress: Progress) => void) => Promise<Result>;

/** A runtime that cannot start may neither fail nor say so. It is given up after this much silence. */
const MAX_SILENCE_MILLISECONDS = 45_000;
const SILENT = failure(LOAD_ERROR, "no progress");

export class Job {
  /** It lives on between checks, with the languages that it has loaded. */
  #judge?: Thread<Judge>;
  readonly #nursery = new Nursery();
  #life = new AbortController();
  #draw: (signal: AbortSignal) => HTMLElement[] = () => [];
  #isRunning = false;

  constructor(
    private readonly id: string,
    private readonly start: () => void,
  ) {
    this.#part(".start").onclick = start;
    this.#part(".stop").onclick = () => this.#judge?.stop();
    onSpeechChange(() => this.#show(this.#draw));
  }

  /** Shows the result, and returns its findings if it has any. */
  async run(request: Request): Promise<Findings | null> {
    if (this.#isRunning) return null;
    this.#setRunning(true);
    try {
      const again = (error: unknown) => (error === SILENT ? this.#ask(request) : Promise.reject(error));
      const { pages, json } = await this.#ask(request).catch(again);
      const page = () => JSON.parse(pages[tag]) as Page;
      this.#show((signal) => pageViews(page(), signal));
      this.#part(".result").dataset.json = json;
      return page().findings;
    } catch (error) {
      this.fail(error);
      return null;
    } finally {
      this.#setRunning(false);
      this.#part(".result").firstElementChild?.scrollIntoView({ block: "nearest" });
    }
  }

  async #ask(request: Request): Promise<Result> {
    const spawn = () => new Worker(new URL("./judge/worker.ts", import.meta.url), { type: "module" });
    const isNew = !this.#judge;
    const judge = (this.#judge ??= new Thread<Judge>(spawn()));
    let [timer, isOver] = [0, false];
    const onProgress = (progress: Progress) => {
      clearTimeout(timer);
      if (isOver) return;
      this.#showProgress(progress);
      if (progress.stage === "starting" || progress.stage === "downloading") {
        timer = window.setTimeout(() => judge.stop(SILENT), MAX_SILENCE_MILLISECONDS);
      }
    };
    onProgress({ stage: "starting" });
    try {
      if (isNew) await judge.call((api) => api.connect(proxy(this.#nursery) as unknown as Remote<Nursery>));
      return await judge.call((api) => request(api, proxy(onProgress)));
    } catch (error) {
      // Whatever failed or was stopped is loaded afresh next time.
      judge.stop();
      this.#nursery.stopAll();
      this.#judge = undefined;
      throw error;
    } finally {
      isOver = true;
      clearTimeout(timer);
    }
  }

  say(label: keyof SiteLabels, ...more: (() => HTMLElement)[]): void {
    const card = () =>
      html("section", { class: "card message" }, html("p", {}, labels[label]), ...more.map((make) => make()));
    this.#show(() => [card()]);
  }

  /** Says that only the command can do it, and how to get that. */
  sendToCommand(label: keyof SiteLabels, file: string, ...more: (() => HTMLElement)[]): void {
    const commands = `cargo install --locked --path .\nteenshark check ${file}`;
    this.say(
      label,
      ...more,
      () => html("p", {}, labels.getCommand),
      () => html("pre", {}, commands),
    );
  }

  fail(error: unknown): void {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    const detail = () => html("pre", {}, message);
    const retry = () => button({ class: "retry" }, labels.retry, this.start);
    if (name === "AbortError") this.say("stopped");
    else if (name === UNSUPPORTED) this.sendToCommand("unsupported", "FILE", detail);
    else if (name === LOAD_ERROR) this.say("downloadFailed", retry);
    else this.say("checkFailed", detail, retry);
  }

  /** Puts a line under the title of the findings, if they are shown. */
  remark(label: Remark): void {
    const findings = document.querySelector(`#${this.id} .findings`);
    if (!findings || findings.querySelector(`[data-label=${label}]`)) return;
    const line = html(
      "p",
      { class: label === "edited" ? "notice" : "hint", "data-label": label },
      labels[label],
    );
    findings[label === "edited" ? "prepend" : "append"](line);
  }

  #show(draw: (signal: AbortSignal) => HTMLElement[]): void {
    const remarks =
      draw === this.#draw ? [...this.#part(".result").querySelectorAll<HTMLElement>("[data-label]")] : [];
    this.#life.abort();
    [this.#life, this.#draw] = [new AbortController(), draw];
    this.#part(".result").replaceChildren(...draw(this.#life.signal));
    for (const { dataset } of remarks) this.remark(dataset.label as Remark);
  }

  #setRunning(isRunning: boolean): void {
    const [shown, hidden] = isRunning ? [".stop", ".start"] : [".start", ".stop"];
    const hadFocus = document.activeElement === this.#part(hidden);
    [this.#part(shown).hidden, this.#part(hidden).hidden] = [false, true];
    if (hadFocus) this.#part(shown).focus({ preventScroll: true });
    this.#isRunning = isRunning;
    this.#part(".progress").hidden = !isRunning;
    this.#part(".result").ariaBusy = `${isRunning}`;
  }

  #showProgress({ stage, share }: Progress): void {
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
