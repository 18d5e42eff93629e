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
    right_game(what): "In the right game: {what}", "올바른 진행: {what}";
    to_fix(what): "To fix: {what}", "고치는 법: {what}";
    to_fix_named(id, what): "To fix ({id}): {what}", "실수: {id}. 고치는 법: {what}";
    direction(arrow): "{arrow}", "{arrow} 방향";
    past_table(): "a direction that its table lacks", "방향 배열에 없는 방향";

    pasted_board():
        "The program holds a board that is written in its source, and never the one that it is given.",
        "주어진 입력 대신 소스에 적어 둔 입력을 담고 있습니다.";
    board_not_read():
        "No variable gets all 16 fish of the input, which is 4 lines of 8 numbers with no test count.",
        "입력의 물고기 16마리가 모두 담긴 변수가 없습니다. 입력은 한 줄에 수 8개씩 4줄이고, 테스트 케이스 개수는 없습니다.";
    board_misread(variable):
        "Before any fish moves, `{variable}` differs from the board that was given.",
        "물고기가 이동하기 전부터 `{variable}` 값이 주어진 입력과 다릅니다.";

    no_fish_moves(variable):
        "No fish ever moves in `{variable}`.",
        "`{variable}`에서 물고기가 한 마리도 이동하지 않습니다.";
    fish_skipped(fish):
        "fish {fish} does not move when its turn comes.",
        "{fish}번 물고기가 자기 차례에 이동하지 않습니다.";
    out_of_turn(fish):
        "fish {fish} is next to move, but another does.",
        "{fish}번 물고기의 차례인데 다른 물고기가 이동합니다.";
    eaten_fish_moves(fish, variable):
        "fish {fish} has been eaten, but its turn still changes `{variable}`.",
        "{fish}번 물고기는 이미 먹혔는데 그 차례에 `{variable}` 값이 바뀝니다.";
    moves_again(fish):
        "fish {fish} has moved, and the program goes on moving.",
        "{fish}번 물고기가 이동을 마쳤는데 이동을 계속 시도합니다.";
    wrong_direction(fish, tried, right):
        "fish {fish} should try {right} next, but the program tries {tried}.",
        "{fish}번 물고기가 {right} 방향을 볼 순서인데 프로그램은 {tried}을 봅니다.";
    wrong_step(direction):
        "the step that the program takes for {direction} is wrong in its table.",
        "방향 배열에서 {direction} 방향의 값이 틀렸습니다.";
    wrong_target(fish, direction):
        "the cell that is worked out for fish {fish} is not its neighbour to {direction}.",
        "{fish}번 물고기가 갈 칸으로 계산한 곳이 {direction} 방향의 이웃 칸이 아닙니다.";
    wrongly_blocked(fish, direction):
        "fish {fish} is free to move {direction}, and is not moved there.",
        "{fish}번 물고기는 {direction} 방향으로 갈 수 있는데 그 칸으로 옮기지 않습니다.";
    not_turned_at_wall(fish):
        "fish {fish} faces the wall, and its next direction is not tried.",
        "{fish}번 물고기가 벽에 막혔는데 다음 방향을 보지 않습니다.";
    not_turned_at_shark(fish):
        "fish {fish} faces the shark, and its next direction is not tried.",
        "{fish}번 물고기가 상어에 막혔는데 다음 방향을 보지 않습니다.";
    turn_not_kept(fish, right, variable):
        "fish {fish} turns to {right} and moves, but `{variable}` keeps its old direction.",
        "{fish}번 물고기가 {right} 방향으로 회전해 이동하지만, `{variable}`에는 예전 방향이 남아 있습니다.";
    swap_not_kept(fish, other, lapse):
        "fish {fish} swaps with fish {other}, but {lapse}",
        "{fish}번과 {other}번 물고기가 자리를 바꿀 때 {lapse}";
    in_turn(fish, lapse): "as fish {fish} moves, {lapse}", "{fish}번 물고기가 이동할 때 {lapse}";
    not_updated(variable, aspect, fish):
        "the {aspect} of fish {fish} is not updated in `{variable}`.",
        "`{variable}`에서 {fish}번 물고기의 {aspect} 값을 갱신하지 않았습니다.";
    miswritten(variable, aspect, fish):
        "`{variable}` gets a wrong {aspect} for fish {fish}.",
        "`{variable}`에 {fish}번 물고기의 {aspect} 값을 틀리게 적었습니다.";
    place(): "place", "좌표";
    heading(): "direction", "방향";
    move_miswritten(fish, variable):
        "the turn of fish {fish} leaves `{variable}` wrong.",
        "{fish}번 물고기의 차례가 끝난 뒤 `{variable}` 값이 올바른 격자와 다릅니다.";

    wrong_heading(tried, right):
        "the shark faces {right}, but the program looks along {tried}.",
        "상어는 {right} 방향인데 {tried}을 봅니다.";
    wrong_ray(heading):
        "the shark faces {heading}, but the program works out a cell that is not on its way.",
        "상어는 {heading} 방향인데 그 길 위에 없는 칸을 계산합니다.";
    impossible_bite(cell):
        "the search goes on from {cell}, where the shark has no prey.",
        "상어가 먹을 물고기가 없는 {cell} 칸에서 탐색을 이어 갑니다.";
    bite_of_nothing():
        "the search goes on, though the shark has not moved to a prey.",
        "상어가 먹을 물고기의 칸으로 가지 않았는데 탐색을 이어 갑니다.";
    round_repeated():
        "the fish move a second time before the shark has looked for prey.",
        "상어가 먹을 물고기를 찾기도 전에 물고기가 한 번 더 이동합니다.";
    wrong_start(variable):
        "`{variable}` is wrong before any fish has moved.",
        "물고기가 이동하기도 전에 `{variable}` 값이 올바른 격자와 다릅니다.";
    wrong_after_bite(route, variable):
        "After eating {route}, the shark bites again, and `{variable}` is wrong before any fish has moved.",
        "{route}번 물고기에 이어 한 마리를 더 먹은 뒤, 물고기가 이동하기도 전에 `{variable}` 값이 올바른 격자와 다릅니다.";
    changed_by_branch(route, variable, branch):
        "After eating {route}, a new branch's `{variable}` has changes from the one that ate {branch}.",
        "{route}번 물고기를 먹은 뒤 다른 먹이로 넘어가는데, `{variable}`에 {branch}번을 먹은 분기의 변화가 남아 있습니다.";
    no_second_bite():
        "the fish move once, and the shark never looks for its next prey.",
        "물고기가 한 번 이동하고 나서 상어가 다음 먹이를 찾지 않습니다.";
    prey_untried(fish):
        "the shark can eat fish {fish}, but no round is played for that choice.",
        "상어가 {fish}번 물고기를 먹을 수 있는데 그 뒤의 진행을 탐색하지 않습니다.";
    prey_repeated(fish):
        "the shark goes on to fish {fish} a second time.",
        "상어가 {fish}번 물고기를 먹는 경우를 또 탐색합니다.";

    best_not_kept(total):
        "the fish add up to the answer, {total}, but that does not get as far as the output.",
        "먹은 물고기의 합이 정답인 {total}인데 그 값이 출력까지 가지 않습니다.";
    wrong_total(total):
        "the total should be {total}. Every round that was played was right.",
        "합계는 {total}이어야 합니다. 진행한 라운드의 격자는 모두 맞았습니다.";

    nothing_printed():
        "The program ends without an answer on stdout.",
        "표준 출력에 답을 쓰지 않고 끝납니다.";
    other_printed(variable, total):
        "`{variable}` holds the answer, {total}, but something else is printed.",
        "`{variable}`에는 정답({total})이 들어 있는데 다른 값을 출력합니다.";
    extra_output():
        "This prints more than the answer:",
        "답 외의 내용을 출력하는 곳:";

    writes_past_end():
        "the program writes past the end of an array.",
        "배열의 범위를 벗어난 곳에 값을 씁니다.";
    no_value(name):
        "`{name}` is used before it has a value.",
        "`{name}` 변수에 값을 넣기 전에 그 값을 씁니다.";
    crashes():
        "the program stops with an error.",
        "프로그램이 오류로 종료됩니다.";
    endless_loop():
        "this loop is still going after more than a thousand passes.",
        "이 반복문이 천 번 넘게 돌고도 끝나지 않습니다.";
    endless_recursion():
        "the calls go more than a hundred deep. A game has 16 bites at most.",
        "호출이 백 단계 넘게 깊어집니다. 상어는 많아야 16번 먹습니다.";
}
