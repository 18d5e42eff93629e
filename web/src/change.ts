// How one text became another.

/** A shorter text is replaced by ordinary typing. */
const MIN_REPLACED = 16;

/** What lies between the start and the end that they share. */
export function changeBetween(old: string, text: string): { from: number; to: number; insert: string } {
  let [from, to, end] = [0, old.length, text.length];
  while (from < to && from < end && old[from] === text[from]) from++;
  while (to > from && end > from && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
  return { from, to, insert: text.slice(from, end) };
}

/** Whether most of it went at once, as when all is selected and a key is pressed. */
export function isReplaced(old: string, text: string): boolean {
  const { from, to } = changeBetween(old, text);
  return to - from >= Math.max(old.length / 2, MIN_REPLACED);
}
