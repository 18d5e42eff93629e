// The page's language. All its texts come from the core.
import type { SiteLabels } from "../../src/render/page/data";
import { siteLabels, speak } from "../generated/game";
import { load, save } from "./store";

export let tag = "en";
export let labels: SiteLabels;
const listeners: (() => void)[] = [];

export function onSpeechChange(listener: () => void): void {
  listeners.push(listener);
}

export function startSpeaking(): void {
  use(load("speech") || navigator.language);
}

export function speakOther(): void {
  use(tag === "ko" ? "en" : "ko");
  save("speech", tag);
}

function use(wanted: string): void {
  document.documentElement.lang = tag = speak(wanted);
  labels = JSON.parse(siteLabels()) as SiteLabels;
  for (const element of document.querySelectorAll<HTMLElement>("[data-label], [data-title]")) {
    const { label, title } = element.dataset as Record<string, keyof SiteLabels | undefined>;
    if (label) element.textContent = labels[label];
    if (title) element.ariaLabel = labels[title];
  }
  document.title = `teenshark · ${labels.tagline}`;
  for (const listener of listeners) listener();
}
