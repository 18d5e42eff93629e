// Draws the search tree: a column for each round, and a row for each way that the game can end.
/* global draw */
/* exported MapView */

class MapView {
  /**
   * @param {Element} svg
   * @param {Round[]} nodes
   * @param {number[]} bestPath
   * @param {(id: number) => void} onPick
   */
  constructor(svg, nodes, bestPath, onPick) {
    const [column, row] = [26, 25];
    const edges = draw(svg, "g", {});
    /** @type {SVGElement[]} */
    this.dots = [];
    let [rows, right] = [0, 0];
    /** @type {(id: number, from?: [number, number]) => void} */
    const place = (id, from) => {
      const { children, bestChild, fish, best: total } = nodes[id];
      const [x, y] = [from ? from[0] + column : 14, rows * row + 14];
      const best = bestPath.includes(id) ? " best" : "";
      if (from) {
        const d = y === from[1] ? `M${from}H${x}` : `M${from}V${y - 9}q0 9 9 9H${x}`;
        edges.prepend(draw(edges, "path", { class: `edge${best}`, d }));
      }
      this.dots[id] = draw(svg, "g", { class: `node${best}`, transform: `translate(${x} ${y})` });
      draw(this.dots[id], "circle", { r: 10 });
      draw(this.dots[id], "text", {}, fish);
      this.dots[id].addEventListener("click", () => onPick(id));
      if (bestChild === null) {
        draw(svg, "text", { class: `total${best}`, x: x + 14, y }, `= ${total}${best && " ★"}`);
        [rows, right] = [rows + 1, Math.max(right, x + 64)];
      } else {
        // The best branch goes first, so that each row reads as a best way to finish.
        for (const child of new Set([bestChild, ...children])) place(child, [x, y]);
      }
    };
    place(0);
    svg.setAttribute("viewBox", `0 0 ${Math.max(right, 300)} ${rows * row + 4}`);
    this.window = /** @type {HTMLElement} */ (svg.parentElement);
  }

  /** @param {number[]} eaten the rounds played so far */
  show(eaten) {
    const here = eaten.at(-1);
    this.dots.forEach((dot, id) => {
      dot.classList.toggle("eaten", eaten.includes(id));
      dot.classList.toggle("here", id === here);
    });
    // Not scrollIntoView, which would move the whole page away from the sea.
    const dot = this.dots[here ?? 0].getBoundingClientRect();
    const frame = this.window.getBoundingClientRect();
    if (dot.top < frame.top || dot.bottom > frame.bottom) {
      this.window.scrollTop += dot.top - frame.top - frame.height / 2;
    }
  }
}
