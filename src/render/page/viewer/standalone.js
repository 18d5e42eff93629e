// Starts a page that the command has written.
import { html } from "./dom.js";
import { pageViews } from "./page.js";

/** @type {import("../data").Page} */
const page = JSON.parse(document.getElementById("data")?.textContent ?? "");

document.documentElement.lang = page.lang;
document.title = [page.name, page.labels.title].filter(Boolean).join(" · ");
document.body.append(
  html("header", {}, html("h1", {}, page.labels.title), html("p", { class: "hint name" }, page.name)),
  html("main", { class: "stack" }, ...pageViews(page, new AbortController().signal)),
);
