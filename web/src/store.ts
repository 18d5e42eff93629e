// What is kept in the browser. It is a stored format: see docs/site.md.

const PREFIX = "teenshark.";
/** A browser holds about 5 MB for a site. */
const MAX_LENGTH = 2 ** 20;
/** Nobody types this much, so a file or a program can give it again. */
const MAX_TYPED = 2 ** 16;

type Key = "source" | "language" | "basis" | "log" | "speech" | `earlier.${string}`;

/** What the browser has refused lasts as long as the page. */
const unsaved = new Map<Key, string>();

/** Undefined if the browser refuses, as it may when it is full or set to keep nothing. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function load(key: Key): string {
  return unsaved.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key)) ?? "";
}

export function keysUnder(start: `earlier.${string}`): Key[] {
  const stored = (withStorage(Object.keys) ?? []).filter((name) => name.startsWith(PREFIX));
  const keys = new Set([...stored.map((name) => name.slice(PREFIX.length) as Key), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** Tells whether it will outlast the page. */
export function save(key: Key, value: string): boolean {
  unsaved.delete(key);
  while (value.length <= MAX_LENGTH) {
    if (withStorage((storage) => (storage.setItem(PREFIX + key, value), true))) return true;
    const long = keysUnder("earlier.").find((it) => !unsaved.has(it) && load(it).length > MAX_TYPED);
    if (!long) break;
    remove(long);
  }
  unsaved.set(key, value);
  return false;
}

export function remove(key: Key): void {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

/** For when another tab may have saved something. A page that was asleep has not been told. */
export function onOthersSave(listener: () => void): void {
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, listener);
}

addEventListener("storage", ({ key }) => unsaved.delete(key?.slice(PREFIX.length) as Key));
addEventListener("beforeunload", (event) => {
  const isWork = (key: Key) => /^(source|log|earlier)/.test(key) && load(key) !== "";
  if ([...unsaved.keys()].some(isWork)) event.preventDefault();
});
