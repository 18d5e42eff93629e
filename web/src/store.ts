// What is kept in the browser. It is a stored format: see docs/site.md.

const DEFAULTS = { source: "", language: "py", log: "", speech: "" };
type Key = keyof typeof DEFAULTS;

export function load(key: Key): string {
  try {
    return localStorage.getItem(`teenshark.${key}`) ?? DEFAULTS[key];
  } catch {
    return DEFAULTS[key];
  }
}

/** False if the browser refuses, as it may when it is full or set to keep nothing. */
export function save(key: Key, value: string): boolean {
  try {
    localStorage.setItem(`teenshark.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
