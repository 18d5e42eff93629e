// The address and the history. A change of board or view is an entry; a step is not.
import { type Link, readLink, writeLink } from "./link";

/** Browsers refuse to rewrite the address as often as a slider moves. */
const DELAY = 120;

/** What the box holds, of which a link has only the board: it may be several, or half of one. */
export interface Typed {
  text: string;
  /** -1 while the text is no board. */
  which: number;
}

export interface Place {
  link: Link;
  typed: Typed | null;
}

export class Address {
  /** What the current entry holds, or soon will. */
  #place?: Place;
  #timer = 0;
  #isChanging = false;
  #isBlank = false;

  constructor(
    private readonly current: () => Place,
    private readonly show: (place: Place) => void,
  ) {
    addEventListener("popstate", () => this.open());
  }

  /** Shows what the current entry holds. */
  open(): void {
    [this.#place, this.#isBlank] = [undefined, false];
    this.afterChange(false, () => this.show({ link: readLink(location.hash), typed: history.state }));
  }

  /** Whatever happens in the change makes one entry at most. */
  afterChange(isJump: boolean, change: () => void): void {
    const wasChanging = this.#isChanging;
    this.#isChanging = true;
    change();
    this.#isChanging = wasChanging;
    this.update(isJump);
  }

  /** In a jump the box's whole text was replaced, if only by another that is no board. */
  update(isJump = false): void {
    if (this.#isChanging) return;
    clearTimeout(this.#timer);
    const [old, place, { hash }] = [this.#place, this.current(), location];
    this.#place = place;
    const isNew = isJump || old?.link.view !== place.link.view;
    // An entry that began with no board is for the one that is being typed.
    if (old && (isNew || (old.link.board !== place.link.board && !this.#isBlank))) {
      // Half-way through turning one board into another, the text was neither.
      write("replaceState", !isNew && !hasBoard(old) ? { ...old, typed: null } : old);
      write("pushState", place);
      this.#isBlank = !hasBoard(place);
    } else {
      this.#isBlank &&= !hasBoard(place);
      // Another link may have been opened meanwhile, of which the page is yet to be told.
      this.#timer = window.setTimeout(() => location.hash === hash && write("replaceState", place), DELAY);
    }
  }
}

function hasBoard({ typed }: Place): boolean {
  return typed?.which !== -1;
}

function write(method: "pushState" | "replaceState", place: Place): void {
  // A link that has no readable board is left as it came.
  const isKept = method === "replaceState" && !hasBoard(place);
  history[method](place.typed, "", isKept ? undefined : writeLink(place.link));
}
