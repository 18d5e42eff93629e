// Links are a stored format: whatever one has meant, it goes on meaning. See docs/site.md.

export const VIEWS = ["game", "check", "log"] as const;
export type View = (typeof VIEWS)[number];

export interface Link {
  /** As text for the parser, which alone says whether it is a board. */
  board?: string;
  route: number[];
  step: number;
  view: View;
}

export function readLink(hash: string): Link {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const numbers = (name: string) => (fields.get(name) ?? "").split(",").filter(Boolean).map(Number);
  return {
    board: fields
      .get("board")
      ?.replace(/((?:[^,]*,){7}[^,]*),/g, "$1\n")
      .replaceAll(",", " "),
    route: numbers("route"),
    step: Math.trunc(numbers("step")[0]) || 0,
    view: VIEWS.find((view) => view === fields.get("view")) ?? "game",
  };
}

export function writeLink({ board, route, step, view }: Link): string {
  if (!board) return `#view=${view}`;
  const fields = `#board=${board.trim().split(/\s+/).join(",")}&route=${route.join(",")}&step=${step}`;
  return view === "game" ? fields : `${fields}&view=${view}`;
}
