//! What each mistake of the catalogue does, which rule it breaks, and where to look for it.

use super::locale::Text;

pub struct Advice {
    /// In English, the id says as much.
    pub korean_title: &'static str,
    pub does: Text,
    pub rule: Text,
    pub look: Text,
}

const DIRECTIONS: Text = Text(
    "Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗, and after 8 comes 1.",
    "방향 1~8은 차례로 ↑ ↖ ← ↙ ↓ ↘ → ↗이고, 8 다음은 1입니다.",
);
const ROWS: Text = Text(
    "Each input line is a row. ↑ makes the row smaller, and ← the column.",
    "입력의 한 줄이 한 행입니다. ↑는 행이, ←는 열이 작아지는 방향입니다.",
);
const TURNING: Text = Text(
    "A blocked fish turns 45° counter-clockwise at a time until it can move, moves, and keeps that direction.",
    "막힌 물고기는 이동할 수 있을 때까지 반시계 방향으로 45도씩 회전하고, 이동한 뒤에도 그 방향을 유지합니다.",
);
const OBSTACLES: Text = Text(
    "Only the wall and the shark's present cell block a fish.",
    "물고기가 갈 수 없는 곳은 공간 밖과 지금 상어가 있는 칸뿐입니다.",
);
const DIRECTION_FOLLOWS_FISH: Text =
    Text("A fish takes its direction with it.", "방향은 물고기를 따라 함께 옮겨 갑니다.");
const ORDER: Text = Text(
    "In each round every living fish moves once, in order of number from 1 to 16.",
    "살아 있는 물고기는 1번부터 16번까지 번호 순서대로 한 번씩만 이동합니다.",
);
const EATEN_FISH: Text = Text(
    "An eaten fish is gone, and its cell is empty once the shark has left.",
    "먹힌 물고기는 사라지고, 상어가 떠난 그 칸은 빈 칸입니다.",
);
const VACATED_CELL: Text = Text(
    "A fish that moves into an empty cell leaves its old cell empty.",
    "물고기가 빈 칸으로 가면 원래 칸은 빈 칸이 됩니다.",
);
const REACH: Text = Text(
    "The shark may go any distance along its direction, over fish and empty cells alike.",
    "상어는 물고기와 빈 칸을 지나쳐 자기 방향으로 몇 칸이든 갈 수 있습니다.",
);
const HEADING: Text = Text(
    "The shark takes the direction of each fish that it eats.",
    "상어는 먹은 물고기의 방향을 갖게 됩니다.",
);
const SHARKS_OLD_CELL: Text = Text(
    "The cell that the shark leaves becomes empty, and no other cell changes.",
    "상어가 떠난 칸은 빈 칸이 되고, 지나친 칸은 그대로입니다.",
);
const ALL_ROUTES: Text = Text(
    "The answer is the best over all routes, so every fish in reach must be tried.",
    "정답은 모든 경로 중 최댓값이므로, 먹을 수 있는 물고기를 모두 시도해야 합니다.",
);
const SAME_START: Text = Text(
    "Every branch starts from the same sea, as it was after the fish moved.",
    "어느 분기든 물고기가 이동을 마친 직후의 똑같은 상태에서 시작해야 합니다.",
);
const FULL_CLEAR: Text = Text(
    "The shark can eat all 16 fish, for 136 points.",
    "상어는 16마리를 모두 먹을 수도 있습니다(136점).",
);
const FIRST_FISH: Text = Text(
    "The fish at (0,0) counts. If the shark cannot move after it, its number is the answer.",
    "(0,0)의 물고기도 합계에 들어갑니다. 그 뒤에 상어가 움직일 수 없으면 그 번호가 정답입니다.",
);

pub const DIRECTION_OFF_BY_ONE: Advice = Advice {
    korean_title: "방향 번호가 하나씩 어긋남",
    does: Text(
        "Every direction is read 45° too far counter-clockwise.",
        "모든 방향을 반시계 방향으로 45도 어긋나게 읽습니다.",
    ),
    rule: DIRECTIONS,
    look: Text(
        "A table indexed from 0, used with the input's direction as it is. Subtract 1 when you read it.",
        "0부터 시작하는 방향 배열에 입력값을 그대로 쓰는 곳. 읽을 때 1을 빼세요.",
    ),
};

pub const ROWS_COLUMNS_SWAPPED: Advice = Advice {
    korean_title: "행과 열이 뒤바뀜",
    does: Text("Rows and columns are exchanged.", "행과 열이 뒤바뀌어 있습니다."),
    rule: ROWS,
    look: Text(
        "`grid[j][i]` in the input loop, or the row and column step tables exchanged.",
        "입력을 `grid[j][i]`에 넣는 곳, 또는 dx와 dy가 뒤바뀐 곳.",
    ),
};

pub const TURN_NOT_KEPT: Advice = Advice {
    korean_title: "회전한 방향을 저장하지 않음",
    does: Text(
        "A fish moves along its turned direction, but keeps the old one.",
        "물고기가 회전한 방향으로 이동하지만, 바뀐 방향을 저장하지 않습니다.",
    ),
    rule: TURNING,
    look: Text(
        "A local such as `nd` that is never stored back in the fish.",
        "`nd` 같은 지역 변수를 물고기의 방향에 다시 저장하지 않는 곳.",
    ),
};

pub const TURNS_ACCUMULATE: Advice = Advice {
    korean_title: "회전 각도가 누적됨",
    does: Text(
        "A blocked fish turns by 1, then 2, then 3 steps, and so skips directions.",
        "막힌 물고기가 45도, 90도, 135도씩 회전해 방향을 건너뜁니다.",
    ),
    rule: TURNING,
    look: Text(
        "`d = (d + i) % 8` in the loop. Use `nd = (d + i) % 8`, or `d = (d + 1) % 8`.",
        "반복문 안의 `d = (d + i) % 8`. `nd = (d + i) % 8`이나 `d = (d + 1) % 8`로 고치세요.",
    ),
};

pub const TURNS_CLOCKWISE: Advice = Advice {
    korean_title: "시계 방향으로 회전",
    does: Text("A blocked fish turns clockwise.", "막힌 물고기가 시계 방향으로 회전합니다."),
    rule: TURNING,
    look: Text(
        "`d - 1` or `d + 7` where it should be `d + 1`.",
        "`d + 1`이어야 할 곳의 `d - 1`이나 `d + 7`.",
    ),
};

pub const TURN_ENDS_MOVE: Advice = Advice {
    korean_title: "회전만 하고 이동하지 않음",
    does: Text(
        "A blocked fish turns once and stays where it is.",
        "막힌 물고기가 한 번만 회전하고 제자리에 머뭅니다.",
    ),
    rule: TURNING,
    look: Text(
        "An `if` around the turn where a loop is needed.",
        "회전을 반복문이 아닌 `if`로 처리한 곳.",
    ),
};

pub const SHARK_DOES_NOT_BLOCK: Advice = Advice {
    korean_title: "상어 칸으로 이동",
    does: Text("Fish swim into the shark's cell.", "물고기가 상어가 있는 칸으로 들어갑니다."),
    rule: OBSTACLES,
    look: Text(
        "A missing test for the shark, or a shark's cell that is marked like an empty one.",
        "상어 칸 검사가 빠졌거나, 상어 칸을 빈 칸과 같은 값으로 표시한 곳.",
    ),
};

pub const STALE_SHARK_POSITION: Advice = Advice {
    korean_title: "상어 위치를 갱신하지 않음",
    does: Text(
        "Fish always avoid (0,0), and not the shark.",
        "물고기가 상어가 아니라 항상 (0,0)을 피합니다.",
    ),
    rule: OBSTACLES,
    look: Text(
        "A global for the shark's position that the search never updates.",
        "탐색 중에 갱신되지 않는 상어 위치 전역 변수.",
    ),
};

pub const EMPTY_CELL_BLOCKS: Advice = Advice {
    korean_title: "빈 칸을 막힌 칸으로 봄",
    does: Text("Fish turn away from empty cells.", "물고기가 빈 칸을 막힌 칸으로 보고 회전합니다."),
    rule: OBSTACLES,
    look: Text(
        "One value for both the shark and an empty cell, or a test such as `grid[r][c] > 0`.",
        "상어와 빈 칸에 같은 값을 쓰거나, `grid[r][c] > 0`일 때만 이동하는 곳.",
    ),
};

pub const DIRECTIONS_NOT_SWAPPED: Advice = Advice {
    korean_title: "방향을 함께 바꾸지 않음",
    does: Text(
        "When two fish swap, their directions stay in the cells.",
        "두 물고기가 자리를 바꿀 때 방향은 칸에 그대로 남습니다.",
    ),
    rule: DIRECTION_FOLLOWS_FISH,
    look: Text(
        "A swap in the grid of numbers with none in the grid of directions.",
        "번호 배열만 바꾸고 방향 배열은 바꾸지 않는 곳.",
    ),
};

pub const FISH_MOVES_TWICE: Advice = Advice {
    korean_title: "물고기가 두 번 이동",
    does: Text(
        "A fish that moves right or down is found again, and moves again.",
        "오른쪽이나 아래로 간 물고기가 다시 발견되어 또 이동합니다.",
    ),
    rule: ORDER,
    look: Text(
        "Loops over the grid that go on after the fish has moved. `break` leaves only the inner one.",
        "물고기를 옮긴 뒤에도 격자를 계속 훑는 반복문. `break`는 안쪽 반복문만 빠져나옵니다.",
    ),
};

pub const GRID_ORDER: Advice = Advice {
    korean_title: "칸 순서대로 이동",
    does: Text("Fish move in the order of their cells.", "물고기가 칸 순서대로 이동합니다."),
    rule: ORDER,
    look: Text(
        "A list of fish that is gathered from the grid and never sorted.",
        "격자에서 모은 물고기 목록을 번호순으로 정렬하지 않는 곳.",
    ),
};

pub const LAST_FISH_SKIPPED: Advice = Advice {
    korean_title: "16번 물고기를 빠뜨림",
    does: Text("Fish 16 never moves.", "16번 물고기가 이동하지 않습니다."),
    rule: ORDER,
    look: Text("`i < 16` or `range(1, 16)`.", "`i < 16`이나 `range(1, 16)`."),
};

pub const EATEN_FISH_SWAPPED: Advice = Advice {
    korean_title: "먹힌 물고기와 자리를 바꿈",
    does: Text(
        "A fish that enters an eaten fish's cell dies, and the eaten one lives again.",
        "먹힌 물고기의 칸에 들어간 물고기가 죽고, 먹힌 물고기가 되살아납니다.",
    ),
    rule: EATEN_FISH,
    look: Text(
        "An eaten fish that stays in the grid, and a swap of position records that hands its “dead” mark on.",
        "먹힌 물고기를 격자에 남겨 둔 채 위치 정보를 맞바꿔서 먹혔다는 표시까지 넘어가는 곳.",
    ),
};

pub const MOVER_LEAVES_COPY: Advice = Advice {
    korean_title: "물고기가 떠난 칸을 비우지 않음",
    does: Text(
        "A fish that enters an empty cell stays in its old cell too.",
        "빈 칸으로 간 물고기가 원래 칸에도 남습니다.",
    ),
    rule: VACATED_CELL,
    look: Text(
        "The branch for an empty target, which must clear the old cell.",
        "빈 칸으로 이동하는 분기에서 원래 칸을 비우지 않는 곳.",
    ),
};

pub const STOPS_AT_EMPTY: Advice = Advice {
    korean_title: "빈 칸에서 탐색을 멈춤",
    does: Text(
        "The shark looks no further than the first empty cell.",
        "상어가 첫 번째 빈 칸에서 탐색을 멈춥니다.",
    ),
    rule: REACH,
    look: Text(
        "A `break` at an empty cell that should be `continue`.",
        "빈 칸에서 `continue` 대신 `break`를 쓴 곳.",
    ),
};

pub const ENDS_AT_ADJACENT_EMPTY: Advice = Advice {
    korean_title: "앞 칸이 비면 집으로 감",
    does: Text(
        "The game ends when the cell next to the shark is empty.",
        "상어 바로 앞 칸이 비어 있으면 바로 집으로 갑니다.",
    ),
    rule: REACH,
    look: Text(
        "A test for the end of the game that looks at one cell only.",
        "한 칸 앞만 보고 종료를 판단하는 곳.",
    ),
};

pub const ONE_STEP_ONLY: Advice = Advice {
    korean_title: "상어가 한 칸만 이동",
    does: Text("The shark moves only one cell.", "상어가 한 칸만 이동합니다."),
    rule: REACH,
    look: Text(
        "A step that is not multiplied by the distance, or no loop over distances.",
        "방향에 거리를 곱하지 않았거나, 거리 반복문이 없는 곳.",
    ),
};

pub const TWO_STEPS_ONLY: Advice = Advice {
    korean_title: "상어가 두 칸까지만 이동",
    does: Text("The shark moves at most two cells.", "상어가 두 칸까지만 이동합니다."),
    rule: REACH,
    look: Text(
        "`i < 3` or `range(1, 3)`; the distance can be 3.",
        "`i < 3`이나 `range(1, 3)`. 거리는 3까지입니다.",
    ),
};

pub const SHARK_KEEPS_DIRECTION: Advice = Advice {
    korean_title: "상어의 방향을 바꾸지 않음",
    does: Text("The shark keeps its first direction.", "상어가 처음 방향을 계속 유지합니다."),
    rule: HEADING,
    look: Text(
        "A recursive call that passes the old direction on.",
        "재귀 호출에 예전 방향을 그대로 넘기는 곳.",
    ),
};

pub const OLD_CELL_NOT_CLEARED: Advice = Advice {
    korean_title: "상어가 떠난 칸을 비우지 않음",
    does: Text(
        "The shark's marker stays behind, and blocks fish.",
        "상어가 떠난 칸에 상어 표시가 남아 물고기를 막습니다.",
    ),
    rule: SHARKS_OLD_CELL,
    look: Text(
        "A move of the shark that marks the new cell and does not clear the old.",
        "상어의 새 칸만 표시하고 원래 칸은 비우지 않는 곳.",
    ),
};

pub const WRONG_CELL_CLEARED: Advice = Advice {
    korean_title: "엉뚱한 칸을 비움",
    does: Text(
        "The cell just before the prey is emptied, and not the one that the shark left.",
        "상어가 떠난 칸 대신 먹은 물고기의 바로 앞 칸을 비웁니다.",
    ),
    rule: SHARKS_OLD_CELL,
    look: Text(
        "The shark's coordinates being advanced in the loop, and then used as its origin.",
        "반복문에서 상어 좌표를 직접 옮긴 뒤 그 좌표를 원래 위치로 쓰는 곳.",
    ),
};

pub const GREEDY: Advice = Advice {
    korean_title: "가장 큰 물고기만 먹음",
    does: Text(
        "The shark always eats the biggest fish in reach.",
        "상어가 항상 번호가 가장 큰 물고기만 먹습니다.",
    ),
    rule: ALL_ROUTES,
    look: Text(
        "A choice of one fish, where each needs a recursive call of its own.",
        "물고기마다 재귀 호출을 하지 않고 하나만 고르는 곳.",
    ),
};

pub const NEAREST_FISH_ONLY: Advice = Advice {
    korean_title: "가장 가까운 물고기만 먹음",
    does: Text(
        "The shark always eats the nearest fish.",
        "상어가 항상 가장 가까운 물고기만 먹습니다.",
    ),
    rule: ALL_ROUTES,
    look: Text(
        "A `break` or `return` right after the recursive call.",
        "재귀 호출 바로 뒤의 `break`나 `return`.",
    ),
};

pub const DIRECTIONS_NOT_RESTORED: Advice = Advice {
    korean_title: "방향을 되돌리지 않음",
    does: Text(
        "Positions are restored after a branch, but directions are not.",
        "분기가 끝난 뒤 위치만 되돌리고 방향은 되돌리지 않습니다.",
    ),
    rule: SAME_START,
    look: Text(
        "A direction array, or fish objects, that all copies of the grid share.",
        "격자의 복사본들이 함께 쓰는 방향 배열이나 물고기 객체.",
    ),
};

pub const PREY_NOT_REVIVED: Advice = Advice {
    korean_title: "먹은 물고기를 되살리지 않음",
    does: Text(
        "After a branch, its prey stays dead for the later ones.",
        "한 분기에서 먹은 물고기가 다음 분기에서도 죽은 채로 남습니다.",
    ),
    rule: SAME_START,
    look: Text(
        "A bite made in the caller's grid, and not undone after the recursive call.",
        "재귀 호출 전에 먹은 물고기를 호출 뒤에 되살리지 않는 곳.",
    ),
};

pub const PREY_CELL_NOT_RESTORED: Advice = Advice {
    korean_title: "먹은 칸을 되돌리지 않음",
    does: Text(
        "After a branch, its prey lives again but its cell stays marked as the shark.",
        "분기가 끝난 뒤 물고기는 되살리지만 그 칸에는 상어 표시가 남습니다.",
    ),
    rule: SAME_START,
    look: Text(
        "An undo that resets the fish's alive flag, but not its cell in the grid.",
        "생존 여부만 되돌리고 격자의 칸은 되돌리지 않는 곳.",
    ),
};

pub const SHALLOW_GRID_COPY: Advice = Advice {
    korean_title: "격자의 얕은 복사",
    does: Text(
        "All branches share one grid; only the fish table is copied.",
        "물고기 목록만 복사되고 격자는 모든 분기가 함께 씁니다.",
    ),
    rule: SAME_START,
    look: Text(
        "`grid[:]`, `copy()` or `clone()` on a 2-D grid, which copies no row.",
        "2차원 배열에 쓴 `grid[:]`, `copy()`, `clone()`. 행은 복사되지 않습니다.",
    ),
};

pub const ONE_SHARED_BACKUP: Advice = Advice {
    korean_title: "백업 배열을 하나만 씀",
    does: Text(
        "One backup serves every depth of the recursion.",
        "백업 배열 하나를 재귀의 모든 깊이에서 함께 씁니다.",
    ),
    rule: SAME_START,
    look: Text(
        "A global or static backup, which deeper calls overwrite. Make it local.",
        "더 깊은 호출이 덮어쓰는 전역·static 백업 배열. 지역 변수로 바꾸세요.",
    ),
};

pub const FULL_CLEAR_NOT_SCORED: Advice = Advice {
    korean_title: "모두 먹은 경우를 빠뜨림",
    does: Text(
        "A game that eats all 16 fish is not scored.",
        "16마리를 모두 먹은 경우의 점수를 기록하지 않습니다.",
    ),
    rule: FULL_CLEAR,
    look: Text(
        "A `return` for “no fish left” before the best score is updated.",
        "최댓값을 갱신하기 전에 “남은 물고기 없음”으로 `return`하는 곳.",
    ),
};

pub const FIRST_BITE_NOT_COUNTED: Advice = Advice {
    korean_title: "첫 물고기를 더하지 않음",
    does: Text(
        "The first fish is left out of the sum.",
        "처음 먹은 물고기를 합계에 넣지 않습니다.",
    ),
    rule: FIRST_FISH,
    look: Text(
        "A search that starts from a sum of 0, or reads (0,0) after clearing it.",
        "합계 0으로 탐색을 시작하거나, (0,0)을 비운 뒤에 번호를 읽는 곳.",
    ),
};

pub const NO_MOVE_NOT_SCORED: Advice = Advice {
    korean_title: "상어가 못 움직이면 0을 출력",
    does: Text(
        "The answer is 0 when the shark cannot leave (0,0).",
        "상어가 (0,0)에서 움직일 수 없으면 0을 출력합니다.",
    ),
    rule: FIRST_FISH,
    look: Text(
        "A best score that is updated only inside the loop over prey.",
        "상어가 이동하는 반복문 안에서만 최댓값을 갱신하는 곳.",
    ),
};

pub const NO_MOVE_CRASH: Advice = Advice {
    korean_title: "상어가 못 움직이면 런타임 에러",
    does: Text(
        "The program crashes when the shark cannot leave (0,0).",
        "상어가 (0,0)에서 움직일 수 없으면 런타임 에러가 납니다.",
    ),
    rule: FIRST_FISH,
    look: Text(
        "The maximum, or the first item, of a list that may be empty.",
        "비어 있을 수 있는 목록의 최댓값이나 첫 원소를 꺼내는 곳.",
    ),
};

pub const FIRST_DIRECTION_8: Advice = Advice {
    korean_title: "첫 방향이 8이면 범위 초과",
    does: Text(
        "Direction 8 of the first fish indexes past the table.",
        "첫 물고기의 방향이 8이면 배열 범위를 벗어납니다.",
    ),
    rule: DIRECTIONS,
    look: Text(
        "The shark's first direction, used without the `- 1` or `% 8` that the fish get.",
        "상어의 첫 방향에만 `- 1`이나 `% 8`을 적용하지 않은 곳.",
    ),
};

pub const FULL_CLEAR_CRASH: Advice = Advice {
    korean_title: "모두 먹으면 런타임 에러",
    does: Text(
        "The program crashes when all 16 fish can be eaten.",
        "16마리를 모두 먹을 수 있으면 런타임 에러가 납니다.",
    ),
    rule: FULL_CLEAR,
    look: Text(
        "An array with an entry for each depth that is one too short.",
        "깊이마다 쓰는 배열이 한 칸 모자란 곳.",
    ),
};

pub const DIRECTION_NOT_WRAPPED: Advice = Advice {
    korean_title: "방향이 8을 넘어감",
    does: Text(
        "A turned direction is stored past 8, and the shark later indexes out of range.",
        "회전한 방향을 8보다 큰 값으로 저장해, 상어가 배열 범위를 벗어납니다.",
    ),
    rule: DIRECTIONS,
    look: Text(
        "`d + i` being stored in the fish without `% 8`.",
        "`d + i`를 `% 8` 없이 물고기에 저장하는 곳.",
    ),
};
