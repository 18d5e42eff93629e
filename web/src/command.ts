// What to do with a program that the browser cannot run.
import { button, html, prose } from "../../src/render/page/viewer/dom.js";
import { find } from "./find";
import { labels } from "./speech";

/** From packing.ts. The source is served as the folder's name, with `.tgz`. */
declare const COMMAND: { folder: string; release: string | null };

const link = (href: string, text: string) => html("a", { href, target: "_blank" }, text);
const step = (text: string, ...more: Node[]) => html("li", {}, ...prose(text), " ", ...more);

/** The debug log, and each step from nothing to a check by the command. */
export function otherWays(language: string, text: () => string): HTMLElement[] {
  const file = language === "java" ? "Main.java" : `main.${language}`;
  const toolchain = () =>
    language === "java"
      ? step(labels.needJdk, link("https://adoptium.net/", "adoptium.net"))
      : step(labels.needToolchain);
  const saveAndRun = (...commands: string[]) => {
    const save = html("a", { href: "", download: file }, file);
    save.onclick = () => void (save.href = URL.createObjectURL(new Blob([text()])));
    return [step(labels.saveCode, save), step(labels.runThere, html("pre", {}, commands.join("\n")))];
  };
  const { folder, release } = COMMAND;
  const archive = `${folder}.tgz`;
  const fromSource = html(
    "ol",
    { class: "from-source" },
    toolchain(),
    step(labels.needRust, link("https://rustup.rs/", "rustup.rs")),
    step(labels.getSource, html("a", { href: archive, download: archive }, archive)),
    ...saveAndRun(`tar -xf ${archive}`, `cargo install --locked --path ${folder}`, `teenshark check ${file}`),
  );
  const fromRelease = (release: string) => [
    html(
      "ol",
      {},
      toolchain(),
      step(labels.getRelease, link(release, labels.latestRelease)),
      ...saveAndRun(`./teenshark check ${file}`),
    ),
    html("details", {}, html("summary", {}, labels.orBuild), fromSource),
  ];
  return [
    html("h3", {}, labels.byCommand),
    ...(release ? fromRelease(release) : [fromSource]),
    html("h3", {}, labels.byLog),
    html("p", {}, labels.byLogHint),
    button({ class: "small to-log" }, labels.compareLog, () => find("#tab-log").click()),
  ];
}
