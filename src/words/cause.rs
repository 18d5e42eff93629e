//! A program's first wrong step, in one sentence. `route` is the fish eaten, as in `1 → 5`.

messages! {
    input(): "input: the board is misread", "입력을 잘못 읽음(input)";
    fish_move(): "move: a fish moves wrongly", "물고기 이동 오류(move)";
    bite(): "bite: the shark moves wrongly", "상어 이동 오류(bite)";
    restore(): "restore: branches share state", "상태 복원 오류(restore)";
    branch(): "branch: a prey is never tried", "탐색하지 않은 경우(branch)";
    score(): "score: a total is wrong", "합계 계산 오류(score)";
    output(): "output: the wrong thing is printed", "출력 오류(output)";
    crash(): "crash: it stops with an error", "실행 중 오류(crash)";
    hang(): "hang: it does not end", "끝나지 않음(hang)";

    yours(variable): "Your `{variable}`", "내 `{variable}`";
    your_board(): "Your board", "내 격자";
    after(route, what):
        "After eating {route}, {what}",
        "{route}번 물고기를 먹은 뒤, {what}";
    after_branch(route, what):
        "After eating {route} and coming back, {what}",
        "{route}번 물고기를 먹는 분기에서 돌아온 뒤, {what}";

    pasted_board():
        "The program plays a board that is written in its source, not the one that it is given.",
        "주어진 입력 대신 소스에 적어 둔 입력으로 실행합니다.";
    board_not_read():
        "The program never holds the board that it is given. The input is 4 lines of 8 numbers, with no test count.",
        "주어진 입력을 제대로 읽지 못합니다. 입력은 한 줄에 수 8개씩 4줄이고, 테스트 케이스 개수는 없습니다.";

    no_fish_moves(variable):
        "no fish ever moves in `{variable}`.",
        "`{variable}`에서 물고기가 한 마리도 이동하지 않습니다.";
    fish_skipped(fish):
        "fish {fish} does not move when its turn comes.",
        "{fish}번 물고기가 자기 차례에 이동하지 않습니다.";
    wrong_way(fish, took, right):
        "fish {fish} moves {took}, but should move {right}.",
        "{fish}번 물고기가 {right} 방향으로 가야 하는데 {took} 방향으로 갑니다.";
    stays(fish, right):
        "fish {fish} stays where it is, but should move {right}.",
        "{fish}번 물고기가 {right} 방향으로 가야 하는데 제자리에 있습니다.";
    into_shark(fish):
        "fish {fish} moves into the shark's cell instead of turning.",
        "{fish}번 물고기가 회전하지 않고 상어가 있는 칸으로 들어갑니다.";
    wrong_step(variable, direction):
        "a fish goes astray: `{variable}` has the wrong step for {direction}.",
        "물고기가 엉뚱한 칸으로 갑니다. `{variable}`에서 {direction} 방향의 값이 틀렸습니다.";
    turn_not_kept(fish, right, variable):
        "fish {fish} turns to {right} and moves, but `{variable}` keeps its old direction.",
        "{fish}번 물고기가 {right} 방향으로 회전해 이동하지만, `{variable}`에는 예전 방향이 남아 있습니다.";
    move_miswritten(fish, variable):
        "the move of fish {fish} leaves `{variable}` wrong.",
        "{fish}번 물고기의 이동을 `{variable}`에 잘못 기록합니다.";
    moves_again(fish):
        "fish {fish} moves more than once in its turn.",
        "{fish}번 물고기가 한 차례에 여러 번 이동합니다.";
    extra_move():
        "a fish moves after all have had their turn.",
        "모든 물고기가 이동을 마쳤는데 물고기가 또 이동합니다.";
    direction_miscounted(stored, variable, table):
        "the fish go astray: their directions are stored with ↑ as {stored}, but `{variable}` has ↑ at index {table}.",
        "물고기가 엉뚱한 칸으로 갑니다. 방향은 ↑를 {stored}번으로 저장했는데 `{variable}`에서는 ↑가 {table}번입니다.";
    step_past_table(value):
        "a fish's direction reaches {value}, which is past the end of the table of steps.",
        "물고기의 방향 값이 {value}까지 커져 방향 배열의 범위를 벗어납니다.";
    direction_past_table(fish, value):
        "the shark has fish {fish}'s direction as {value}, which is past the end of the table of steps.",
        "상어가 받은 {fish}번 물고기의 방향 값({value})이 방향 배열의 범위를 벗어납니다.";

    impossible_bite(cell):
        "the shark moves to {cell}, which is not a fish in its direction.",
        "상어가 자기 방향의 물고기 칸이 아닌 {cell} 칸으로 갑니다.";
    bite_after_end():
        "the shark has nothing to eat, but the search goes on.",
        "상어가 먹을 물고기가 없는데도 탐색을 계속합니다.";
    prey_stays(fish, variable):
        "eaten fish {fish} still moves in `{variable}`.",
        "먹힌 {fish}번 물고기가 `{variable}`에서 계속 이동합니다.";
    marker_stays(cell, variable):
        "{cell} is still marked as the shark in `{variable}`, and blocks a fish: the cell that the shark leaves is not cleared.",
        "`{variable}`의 {cell} 칸에 상어 표시가 남아 물고기를 막습니다. 상어가 떠난 칸을 비우지 않았습니다.";
    bite_miswritten(variable):
        "the bite has changed more in `{variable}` than the prey and the shark's own cell.",
        "`{variable}`에서 먹은 물고기와 상어의 칸이 아닌 곳까지 바뀌었습니다.";
    wrong_heading(variable):
        "the shark steers by `{variable}`, which is not the direction of the fish that it ate.",
        "상어가 따르는 `{variable}` 값이 방금 먹은 물고기의 방향이 아닙니다.";
    heading_overwritten(variable):
        "the shark looks for its next prey along `{variable}`, which an earlier branch has overwritten.",
        "상어가 다음 물고기를 찾을 때 쓰는 `{variable}` 값을 앞선 분기가 덮어썼습니다.";

    shared_by_copy(variable, line):
        "`{variable}` still holds that branch's changes: line {line} copies the container, but not what is in it.",
        "`{variable}`에 그 분기의 변화가 남아 있습니다. {line}번째 줄은 바깥만 복사하고 안쪽은 원본과 함께 씁니다(얕은 복사).";
    not_restored(variable):
        "`{variable}` still holds that branch's changes.",
        "`{variable}`에 그 분기의 변화가 남아 있습니다.";
    wrongly_restored(variable):
        "`{variable}` is restored to something other than what it held before that branch.",
        "`{variable}` 값을 분기 전과 다른 값으로 되돌립니다.";
    moves_in_other_copy(variable):
        "the fish move in `{variable}`, but the bite was made in a copy of it.",
        "물고기는 `{variable}`에서 이동하는데, 상어는 그 복사본에서 물고기를 먹었습니다.";
    stale_copy(variable):
        "`{variable}` is as it was before the last round's moves.",
        "`{variable}` 값이 직전에 물고기가 이동하기 전의 상태입니다.";

    untried(fish):
        "the shark can eat fish {fish}, but the search never goes on from there.",
        "상어가 {fish}번 물고기를 먹을 수 있는데 그 경우를 탐색하지 않습니다.";
    total_not_kept(total):
        "the total is {total}, but it is not kept as the best.",
        "합계가 {total}인데 최댓값에 반영하지 않습니다.";
    wrong_total(total):
        "the total should be {total}. Every board on the way was right, but the sum is not.",
        "합계는 {total}입니다. 격자는 거기까지 모두 맞았는데 합계를 틀리게 계산합니다.";

    nothing_printed():
        "The program ends without an answer on stdout.",
        "표준 출력에 답을 쓰지 않고 끝납니다.";
    other_printed(variable, total):
        "`{variable}` holds the answer, {total}, but something else is printed.",
        "`{variable}`에는 정답({total})이 들어 있는데 다른 값을 출력합니다.";
    shadowed(variable, total):
        "One `{variable}` holds the answer, {total}, but another variable of that name is printed.",
        "`{variable}`에 정답({total})이 들어 있지만, 이름이 같은 다른 변수를 출력합니다.";
    extra_output():
        "This prints more than the answer:",
        "답 외의 내용을 출력하는 곳:";

    crashes():
        "the program stops with an error here.",
        "여기서 오류로 종료됩니다.";
    endless_loop():
        "this loop does not end.",
        "이 반복문이 끝나지 않습니다.";
    endless_recursion():
        "this call goes ever deeper.",
        "이 재귀 호출이 끝없이 깊어집니다.";
}
