// Gives the arrow keys and Space to one of the page's players.

/**
 * @typedef {object} Player
 * @property {HTMLElement} home all that belongs to it
 * @property {HTMLElement} controls
 * @property {Map<string, () => void>} actions by key, with `Shift+` before it if that is held
 */

/** The one that was last clicked comes first. @type {Player[]} */
let players = [];

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function takeKeys(player, signal) {
  const others = () => players.filter((it) => it !== player);
  players.push(player);
  player.home.addEventListener("pointerdown", () => (players = [player, ...others()]));
  signal.addEventListener("abort", () => (players = others()));
}

/** @param {Player} player */
function isInView({ controls }) {
  const { top, bottom, height } = controls.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.matches("textarea, select, [contenteditable]")) return;
  if (event.key === " " && target.matches("button, summary")) return;
  const player = players.find(({ home }) => home.contains(target)) ?? players.find(isInView);
  const action = player?.actions.get(event.shiftKey ? `Shift+${event.key}` : event.key);
  // Also where it has nowhere to go, or the page or the slider would move instead.
  if (action) event.preventDefault();
  action?.();
});

// Space would press a button again that was only clicked. One that Tab has reached keeps the focus.
document.addEventListener("click", ({ detail }) => {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  if (detail > 0 && focused?.matches("button, summary, [role=button]")) focused.blur();
});
