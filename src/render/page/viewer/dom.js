// Makes elements. Strings become text nodes, never markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | null} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children.filter((child) => child !== null));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A sentence, with what it has in backticks set as code.
 * @param {string} text
 */
export function prose(text) {
  return text.split("`").map((piece, i) => (i % 2 ? html("code", {}, piece) : piece));
}

/**
 * @param {Attributes} attributes
 * @param {Child} content
 * @param {() => void} action
 */
export function button(attributes, content, action) {
  const element = html("button", { type: "button", ...attributes }, content);
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes a shape act as a button, for the keyboard too.
 * @param {SVGElement} shape
 * @param {string} label
 * @param {() => void} action
 */
export function makePressable(shape, label, action) {
  fill(shape, { role: "button", tabindex: 0, "aria-label": label }, [svg("title", {}, label)]);
  shape.addEventListener("click", action);
  shape.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action();
  });
}

/**
 * @param {string} label
 * @param {string} done what it says for a while after
 * @param {() => string} text
 */
export function copyButton(label, done, text) {
  const element = button({ class: "small", "aria-live": "polite" }, label, () => {
    // Plain HTTP has no clipboard, and a browser may refuse it.
    const copy = async () => navigator.clipboard.writeText(text());
    copy().then(
      () => (element.textContent = done),
      () => prompt(label, text().replaceAll("\n", " ")),
    );
    setTimeout(() => (element.textContent = label), 2000);
  });
  return element;
}

/**
 * Centres an element in a scrolling box if it is out of sight there. Unlike `scrollIntoView`, it
 * leaves the page where it is.
 * @param {Element} box
 * @param {Element} element
 */
export function reveal(box, element) {
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
  if (inner.left < outer.left || inner.right > outer.right) {
    box.scrollLeft += inner.left - outer.left - Math.max(0, outer.width - inner.width) / 2;
  }
}
