_version: 2
mistake.direction-off-by-one.does:
  en: Every direction is read 45° too far counter-clockwise.
  ko: 모든 방향을 반시계 방향으로 45도 어긋나게 읽습니다.
mistake.direction-off-by-one.rule:
  en: Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗, and after 8 comes 1.
  ko: 방향 1~8은 차례로 ↑ ↖ ← ↙ ↓ ↘ → ↗이고, 8 다음은 1입니다.
mistake.direction-off-by-one.look:
  en: A table indexed from 0, used with the input's direction as it is. Subtract 1 when you read it.
  ko: "0부터 시작하는 방향 배열에 입력값을 그대로 쓰는 곳. 읽을 때 1을 빼세요."
mistake.rows-columns-swapped.does:
  en: Rows and columns are exchanged.
  ko: 행과 열이 뒤바뀌어 있습니다.
mistake.rows-columns-swapped.rule:
  en: Each input line is a row. ↑ makes the row smaller, and ← the column.
  ko: 입력의 한 줄이 한 행입니다. ↑는 행이, ←는 열이 작아지는 방향입니다.
mistake.rows-columns-swapped.look:
  en: "`grid[j][i]` in the input loop, or the row and column step tables exchanged."
  ko: 입력을 `grid[j][i]`에 넣는 곳, 또는 dx와 dy가 뒤바뀐 곳.
mistake.turn-not-kept.does:
  en: A fish moves along its turned direction, but keeps the old one.
  ko: 물고기가 회전한 방향으로 이동하지만, 방향은 예전 것을 유지합니다.
mistake.turn-not-kept.rule:
  en: A blocked fish turns 45° counter-clockwise at a time until it can move, moves, and keeps that direction.
  ko: 막힌 물고기는 이동할 수 있을 때까지 반시계 방향으로 45도씩 돌고, 이동한 뒤에도 그 방향을 유지합니다.
mistake.turn-not-kept.look:
  en: A local such as `nd` that is never stored back in the fish.
  ko: "`nd` 같은 지역 변수를 물고기의 방향에 다시 저장하지 않는 곳."
mistake.turns-accumulate.does:
  en: A blocked fish turns by 1, then 2, then 3 steps, and so skips directions.
  ko: 막힌 물고기가 1칸, 2칸, 3칸씩 점점 많이 돌아 방향을 건너뜁니다.
mistake.turns-accumulate.rule:
  en: A blocked fish turns 45° counter-clockwise at a time until it can move, moves, and keeps that direction.
  ko: 막힌 물고기는 이동할 수 있을 때까지 반시계 방향으로 45도씩 돌고, 이동한 뒤에도 그 방향을 유지합니다.
mistake.turns-accumulate.look:
  en: "`d = (d + i) % 8` in the loop. Use `nd = (d + i) % 8`, or `d = (d + 1) % 8`."
  ko: 반복문 안의 `d = (d + i) % 8`. `nd = (d + i) % 8`이나 `d = (d + 1) % 8`로 고치세요.
mistake.turns-clockwise.does:
  en: A blocked fish turns clockwise.
  ko: 막힌 물고기가 시계 방향으로 돕니다.
mistake.turns-clockwise.rule:
  en: A blocked fish turns 45° counter-clockwise at a time until it can move, moves, and keeps that direction.
  ko: 막힌 물고기는 이동할 수 있을 때까지 반시계 방향으로 45도씩 돌고, 이동한 뒤에도 그 방향을 유지합니다.
mistake.turns-clockwise.look:
  en: "`d - 1` or `d + 7` where it should be `d + 1`."
  ko: "`d + 1`이어야 할 곳의 `d - 1`이나 `d + 7`."
mistake.turn-ends-move.does:
  en: A blocked fish turns once and stays where it is.
  ko: 막힌 물고기가 한 번만 돌고 제자리에 머뭅니다.
mistake.turn-ends-move.rule:
  en: A blocked fish turns 45° counter-clockwise at a time until it can move, moves, and keeps that direction.
  ko: 막힌 물고기는 이동할 수 있을 때까지 반시계 방향으로 45도씩 돌고, 이동한 뒤에도 그 방향을 유지합니다.
mistake.turn-ends-move.look:
  en: An `if` around the turn where a loop is needed.
  ko: 회전을 반복문이 아닌 `if`로 처리한 곳.
mistake.shark-does-not-block.does:
  en: Fish swim into the shark's cell.
  ko: 물고기가 상어가 있는 칸으로 들어갑니다.
mistake.shark-does-not-block.rule:
  en: Only the wall and the shark's present cell block a fish.
  ko: 물고기가 갈 수 없는 곳은 공간 밖과 지금 상어가 있는 칸뿐입니다.
mistake.shark-does-not-block.look:
  en: A missing test for the shark, or a shark's cell that is marked like an empty one.
  ko: 상어 칸 검사가 빠졌거나, 상어 칸을 빈 칸과 같은 값으로 표시한 곳.
mistake.stale-shark-position.does:
  en: Fish always avoid (0,0), and not the shark.
  ko: 물고기가 상어가 아니라 항상 (0,0)을 피합니다.
mistake.stale-shark-position.rule:
  en: Only the wall and the shark's present cell block a fish.
  ko: 물고기가 갈 수 없는 곳은 공간 밖과 지금 상어가 있는 칸뿐입니다.
mistake.stale-shark-position.look:
  en: A global for the shark's position that the search never updates.
  ko: 탐색 중에 갱신되지 않는 상어 위치 전역 변수.
mistake.empty-cell-blocks.does:
  en: Fish turn away from empty cells.
  ko: 물고기가 빈 칸을 피해서 돕니다.
mistake.empty-cell-blocks.rule:
  en: Only the wall and the shark's present cell block a fish.
  ko: 물고기가 갈 수 없는 곳은 공간 밖과 지금 상어가 있는 칸뿐입니다.
mistake.empty-cell-blocks.look:
  en: One value for both the shark and an empty cell, or a test such as `grid[r][c] > 0`.
  ko: 상어와 빈 칸에 같은 값을 쓰거나, `grid[r][c] > 0`일 때만 이동하는 곳.
mistake.directions-not-swapped.does:
  en: When two fish swap, their directions stay in the cells.
  ko: 두 물고기가 자리를 바꿀 때 방향은 칸에 그대로 남습니다.
mistake.directions-not-swapped.rule:
  en: A fish takes its direction with it.
  ko: 방향은 물고기를 따라 함께 옮겨 갑니다.
mistake.directions-not-swapped.look:
  en: A swap in the grid of numbers with none in the grid of directions.
  ko: 번호 배열만 바꾸고 방향 배열은 바꾸지 않는 곳.
mistake.fish-moves-twice.does:
  en: A fish that moves right or down is found again, and moves again.
  ko: 오른쪽이나 아래로 간 물고기가 다시 발견되어 또 이동합니다.
mistake.fish-moves-twice.rule:
  en: In each round every living fish moves once, in order of number from 1 to 16.
  ko: 살아 있는 물고기는 1번부터 16번까지 번호 순서대로 한 번씩만 이동합니다.
mistake.fish-moves-twice.look:
  en: Loops over the grid that go on after the fish has moved. `break` leaves only the inner one.
  ko: 물고기를 옮긴 뒤에도 격자를 계속 훑는 반복문. `break`는 안쪽 반복문만 빠져나옵니다.
mistake.grid-order.does:
  en: Fish move in the order of their cells.
  ko: 물고기가 칸 순서대로 이동합니다.
mistake.grid-order.rule:
  en: In each round every living fish moves once, in order of number from 1 to 16.
  ko: 살아 있는 물고기는 1번부터 16번까지 번호 순서대로 한 번씩만 이동합니다.
mistake.grid-order.look:
  en: A list of fish that is gathered from the grid and never sorted.
  ko: 격자에서 모은 물고기 목록을 번호순으로 정렬하지 않는 곳.
mistake.last-fish-skipped.does:
  en: Fish 16 never moves.
  ko: "16번 물고기가 이동하지 않습니다."
mistake.last-fish-skipped.rule:
  en: In each round every living fish moves once, in order of number from 1 to 16.
  ko: 살아 있는 물고기는 1번부터 16번까지 번호 순서대로 한 번씩만 이동합니다.
mistake.last-fish-skipped.look:
  en: "`i < 16` or `range(1, 16)`."
  ko: "`i < 16`이나 `range(1, 16)`."
mistake.eaten-fish-swapped.does:
  en: A fish that enters an eaten fish's cell dies, and the eaten one lives again.
  ko: 먹힌 물고기의 칸에 들어간 물고기가 죽고, 먹힌 물고기가 되살아납니다.
mistake.eaten-fish-swapped.rule:
  en: An eaten fish is gone, and its cell is empty once the shark has left.
  ko: 먹힌 물고기는 사라지고, 상어가 떠난 그 칸은 빈 칸입니다.
mistake.eaten-fish-swapped.look:
  en: An eaten fish that stays in the grid, and a swap of position records that hands its “dead” mark on.
  ko: 먹힌 물고기를 격자에 남겨 둔 채 위치 정보를 맞바꿔서 “죽음” 표시까지 넘어가는 곳.
mistake.mover-leaves-copy.does:
  en: A fish that enters an empty cell stays in its old cell too.
  ko: 빈 칸으로 간 물고기가 원래 칸에도 남습니다.
mistake.mover-leaves-copy.rule:
  en: A fish that moves into an empty cell leaves its old cell empty.
  ko: 물고기가 빈 칸으로 가면 원래 칸은 빈 칸이 됩니다.
mistake.mover-leaves-copy.look:
  en: The branch for an empty target, which must clear the old cell.
  ko: 빈 칸으로 이동하는 분기에서 원래 칸을 비우지 않는 곳.
mistake.stops-at-empty.does:
  en: The shark looks no further than the first empty cell.
  ko: 상어가 첫 번째 빈 칸에서 탐색을 멈춥니다.
mistake.stops-at-empty.rule:
  en: The shark may go any distance along its direction, over fish and empty cells alike.
  ko: 상어는 물고기와 빈 칸을 지나쳐 자기 방향으로 몇 칸이든 갈 수 있습니다.
mistake.stops-at-empty.look:
  en: A `break` at an empty cell that should be `continue`.
  ko: 빈 칸에서 `continue` 대신 `break`를 쓴 곳.
mistake.ends-at-adjacent-empty.does:
  en: The game ends when the cell next to the shark is empty.
  ko: 상어 바로 앞 칸이 비어 있으면 게임을 끝냅니다.
mistake.ends-at-adjacent-empty.rule:
  en: The shark may go any distance along its direction, over fish and empty cells alike.
  ko: 상어는 물고기와 빈 칸을 지나쳐 자기 방향으로 몇 칸이든 갈 수 있습니다.
mistake.ends-at-adjacent-empty.look:
  en: A test for the end of the game that looks at one cell only.
  ko: 한 칸 앞만 보고 종료를 판단하는 곳.
mistake.one-step-only.does:
  en: The shark moves only one cell.
  ko: 상어가 한 칸만 이동합니다.
mistake.one-step-only.rule:
  en: The shark may go any distance along its direction, over fish and empty cells alike.
  ko: 상어는 물고기와 빈 칸을 지나쳐 자기 방향으로 몇 칸이든 갈 수 있습니다.
mistake.one-step-only.look:
  en: A step that is not multiplied by the distance, or no loop over distances.
  ko: 방향에 거리를 곱하지 않았거나, 거리 반복문이 없는 곳.
mistake.two-steps-only.does:
  en: The shark moves at most two cells.
  ko: 상어가 두 칸까지만 이동합니다.
mistake.two-steps-only.rule:
  en: The shark may go any distance along its direction, over fish and empty cells alike.
  ko: 상어는 물고기와 빈 칸을 지나쳐 자기 방향으로 몇 칸이든 갈 수 있습니다.
mistake.two-steps-only.look:
  en: "`i < 3` or `range(1, 3)`; the distance can be 3."
  ko: "`i < 3`이나 `range(1, 3)`. 거리는 3까지입니다."
mistake.shark-keeps-direction.does:
  en: The shark keeps its first direction.
  ko: 상어가 처음 방향을 계속 유지합니다.
mistake.shark-keeps-direction.rule:
  en: The shark takes the direction of each fish that it eats.
  ko: 상어는 먹은 물고기의 방향을 갖게 됩니다.
mistake.shark-keeps-direction.look:
  en: A recursive call that passes the old direction on.
  ko: 재귀 호출에 예전 방향을 그대로 넘기는 곳.
mistake.old-cell-not-cleared.does:
  en: The shark's marker stays behind, and blocks fish.
  ko: 상어가 떠난 칸에 상어 표시가 남아 물고기를 막습니다.
mistake.old-cell-not-cleared.rule:
  en: The cell that the shark leaves becomes empty, and no other cell changes.
  ko: 상어가 떠난 칸은 빈 칸이 되고, 지나친 칸은 그대로입니다.
mistake.old-cell-not-cleared.look:
  en: A move of the shark that marks the new cell and does not clear the old.
  ko: 상어의 새 칸만 표시하고 원래 칸은 비우지 않는 곳.
mistake.wrong-cell-cleared.does:
  en: The cell just before the prey is emptied, and not the one that the shark left.
  ko: 상어가 떠난 칸 대신 먹이 바로 앞 칸을 비웁니다.
mistake.wrong-cell-cleared.rule:
  en: The cell that the shark leaves becomes empty, and no other cell changes.
  ko: 상어가 떠난 칸은 빈 칸이 되고, 지나친 칸은 그대로입니다.
mistake.wrong-cell-cleared.look:
  en: The shark's coordinates being advanced in the loop, and then used as its origin.
  ko: 반복문에서 상어 좌표를 직접 옮긴 뒤 그 좌표를 원래 위치로 쓰는 곳.
mistake.greedy.does:
  en: The shark always eats the biggest fish in reach.
  ko: 상어가 항상 번호가 가장 큰 물고기만 먹습니다.
mistake.greedy.rule:
  en: The answer is the best over all routes, so every fish in reach must be tried.
  ko: 정답은 모든 경로 중 최댓값이므로, 먹을 수 있는 물고기를 모두 시도해야 합니다.
mistake.greedy.look:
  en: A choice of one fish, where each needs a recursive call of its own.
  ko: 물고기마다 재귀 호출을 하지 않고 하나만 고르는 곳.
mistake.nearest-fish-only.does:
  en: The shark always eats the nearest fish.
  ko: 상어가 항상 가장 가까운 물고기만 먹습니다.
mistake.nearest-fish-only.rule:
  en: The answer is the best over all routes, so every fish in reach must be tried.
  ko: 정답은 모든 경로 중 최댓값이므로, 먹을 수 있는 물고기를 모두 시도해야 합니다.
mistake.nearest-fish-only.look:
  en: A `break` or `return` right after the recursive call.
  ko: 재귀 호출 바로 뒤의 `break`나 `return`.
mistake.directions-not-restored.does:
  en: Positions are restored after a branch, but directions are not.
  ko: 분기가 끝난 뒤 위치만 되돌리고 방향은 되돌리지 않습니다.
mistake.directions-not-restored.rule:
  en: Every branch starts from the same sea, as it was after the fish moved.
  ko: 어느 분기든 물고기가 이동을 마친 직후의 똑같은 상태에서 시작해야 합니다.
mistake.directions-not-restored.look:
  en: A direction array, or fish objects, that all copies of the grid share.
  ko: 격자의 복사본들이 함께 쓰는 방향 배열이나 물고기 객체.
mistake.prey-not-revived.does:
  en: After a branch, its prey stays dead for the later ones.
  ko: 한 분기에서 먹은 물고기가 다음 분기에서도 죽은 채로 남습니다.
mistake.prey-not-revived.rule:
  en: Every branch starts from the same sea, as it was after the fish moved.
  ko: 어느 분기든 물고기가 이동을 마친 직후의 똑같은 상태에서 시작해야 합니다.
mistake.prey-not-revived.look:
  en: A bite made in the caller's grid, and not undone after the recursive call.
  ko: 재귀 호출 전에 먹은 물고기를 호출 뒤에 되살리지 않는 곳.
mistake.prey-cell-not-restored.does:
  en: After a branch, its prey lives again but its cell stays marked as the shark.
  ko: 분기가 끝난 뒤 물고기는 되살리지만 그 칸에는 상어 표시가 남습니다.
mistake.prey-cell-not-restored.rule:
  en: Every branch starts from the same sea, as it was after the fish moved.
  ko: 어느 분기든 물고기가 이동을 마친 직후의 똑같은 상태에서 시작해야 합니다.
mistake.prey-cell-not-restored.look:
  en: An undo that resets the fish's alive flag, but not its cell in the grid.
  ko: 생존 여부만 되돌리고 격자의 칸은 되돌리지 않는 곳.
mistake.shallow-grid-copy.does:
  en: All branches share one grid; only the fish table is copied.
  ko: 물고기 목록만 복사되고 격자는 모든 분기가 함께 씁니다.
mistake.shallow-grid-copy.rule:
  en: Every branch starts from the same sea, as it was after the fish moved.
  ko: 어느 분기든 물고기가 이동을 마친 직후의 똑같은 상태에서 시작해야 합니다.
mistake.shallow-grid-copy.look:
  en: "`grid[:]`, `copy()` or `clone()` on a 2-D grid, which copies no row."
  ko: "2차원 배열에 쓴 `grid[:]`, `copy()`, `clone()`. 행은 복사되지 않습니다."
mistake.one-shared-backup.does:
  en: One backup serves every depth of the recursion.
  ko: 백업 배열 하나를 재귀의 모든 깊이에서 함께 씁니다.
mistake.one-shared-backup.rule:
  en: Every branch starts from the same sea, as it was after the fish moved.
  ko: 어느 분기든 물고기가 이동을 마친 직후의 똑같은 상태에서 시작해야 합니다.
mistake.one-shared-backup.look:
  en: A global or static backup, which deeper calls overwrite. Make it local.
  ko: 더 깊은 호출이 덮어쓰는 전역·static 백업 배열. 지역 변수로 바꾸세요.
mistake.full-clear-not-scored.does:
  en: A game that eats all 16 fish is not scored.
  ko: "16마리를 모두 먹은 경우의 점수를 기록하지 않습니다."
mistake.full-clear-not-scored.rule:
  en: The shark can eat all 16 fish, for 136 points.
  ko: 상어는 16마리를 모두 먹을 수도 있습니다(136점).
mistake.full-clear-not-scored.look:
  en: A `return` for “no fish left” before the best score is updated.
  ko: 최댓값을 갱신하기 전에 “남은 물고기 없음”으로 `return`하는 곳.
mistake.first-bite-not-counted.does:
  en: The first fish is left out of the sum.
  ko: 처음 먹은 물고기를 합계에 넣지 않습니다.
mistake.first-bite-not-counted.rule:
  en: The fish at (0,0) counts. If the shark cannot move after it, its number is the answer.
  ko: "(0,0)의 물고기도 합계에 들어갑니다. 그 뒤에 상어가 움직일 수 없으면 그 번호가 정답입니다."
mistake.first-bite-not-counted.look:
  en: A search that starts from a sum of 0, or reads (0,0) after clearing it.
  ko: 합계 0으로 탐색을 시작하거나, (0,0)을 비운 뒤에 번호를 읽는 곳.
mistake.no-move-not-scored.does:
  en: The answer is 0 when the shark cannot leave (0,0).
  ko: 상어가 (0,0)에서 움직일 수 없으면 0을 출력합니다.
mistake.no-move-not-scored.rule:
  en: The fish at (0,0) counts. If the shark cannot move after it, its number is the answer.
  ko: "(0,0)의 물고기도 합계에 들어갑니다. 그 뒤에 상어가 움직일 수 없으면 그 번호가 정답입니다."
mistake.no-move-not-scored.look:
  en: A best score that is updated only inside the loop over prey.
  ko: 상어가 이동하는 반복문 안에서만 최댓값을 갱신하는 곳.
mistake.no-move-crash.does:
  en: The program crashes when the shark cannot leave (0,0).
  ko: 상어가 (0,0)에서 움직일 수 없으면 런타임 에러가 납니다.
mistake.no-move-crash.rule:
  en: The fish at (0,0) counts. If the shark cannot move after it, its number is the answer.
  ko: "(0,0)의 물고기도 합계에 들어갑니다. 그 뒤에 상어가 움직일 수 없으면 그 번호가 정답입니다."
mistake.no-move-crash.look:
  en: The maximum, or the first item, of a list that may be empty.
  ko: 비어 있을 수 있는 목록의 최댓값이나 첫 원소를 꺼내는 곳.
mistake.first-direction-8.does:
  en: Direction 8 of the first fish indexes past the table.
  ko: 첫 물고기의 방향이 8이면 배열 범위를 벗어납니다.
mistake.first-direction-8.rule:
  en: Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗, and after 8 comes 1.
  ko: 방향 1~8은 차례로 ↑ ↖ ← ↙ ↓ ↘ → ↗이고, 8 다음은 1입니다.
mistake.first-direction-8.look:
  en: The shark's first direction, used without the `- 1` or `% 8` that the fish get.
  ko: 상어의 첫 방향에만 `- 1`이나 `% 8`을 적용하지 않은 곳.
mistake.full-clear-crash.does:
  en: The program crashes when all 16 fish can be eaten.
  ko: "16마리를 모두 먹을 수 있으면 런타임 에러가 납니다."
mistake.full-clear-crash.rule:
  en: The shark can eat all 16 fish, for 136 points.
  ko: 상어는 16마리를 모두 먹을 수도 있습니다(136점).
mistake.full-clear-crash.look:
  en: An array with an entry for each depth that is one too short.
  ko: 깊이마다 쓰는 배열이 한 칸 모자란 곳.
mistake.direction-not-wrapped.does:
  en: A turned direction is stored past 8, and the shark later indexes out of range.
  ko: 회전한 방향을 8보다 큰 값으로 저장해, 상어가 배열 범위를 벗어납니다.
mistake.direction-not-wrapped.rule:
  en: Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗, and after 8 comes 1.
  ko: 방향 1~8은 차례로 ↑ ↖ ← ↙ ↓ ↘ → ↗이고, 8 다음은 1입니다.
mistake.direction-not-wrapped.look:
  en: "`d + i` being stored in the fish without `% 8`."
  ko: "`d + i`를 `% 8` 없이 물고기에 저장하는 곳."
