// Uses the page's controls as a visitor would, and leaves what it saw between guillemets.

const all = (selector) => [...document.querySelectorAll(selector)];
const text = (selector) => all(selector)[0]?.textContent ?? "";
const click = (selector) => all(selector)[0].dispatchEvent(new MouseEvent("click"));
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const [slider] = all("#step");
const seen = { name: text("#name"), findings: text("#report h2"), opening: slider.value };

for (let i = 0; i < 200; i++) click("#next");
seen.steppedToEnd = text("#total");

press("Home");
press("ArrowDown");
seen.prey = all(".prey text").map((badge) => badge.textContent);
click(".prey");
press("End");
seen.otherBranch = text("#total");

click("#map .node.best");
click("#last");
seen.backByMap = text("#route");

slider.value = 1;
slider.dispatchEvent(new Event("input"));
seen.slidBack = text("#total");

press(" ");
await pause(3000);
click("#play");
const pausedAt = slider.valueAsNumber;
await pause(3000);
seen.played = pausedAt > 2 && slider.valueAsNumber === pausedAt;

document.body.append(`«${JSON.stringify(seen)}»`);
