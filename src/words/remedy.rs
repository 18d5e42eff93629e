//! What to change, and how far a solution has come.

messages! {
    read_input():
        "Read the board from stdin.",
        "입력을 표준 입력에서 읽으세요.";
    count_from_zero():
        "The input's directions are 1 to 8, and your table's are 0 to 7. Subtract 1 as you read them.",
        "입력의 방향은 1~8인데 방향 배열은 0~7입니다. 읽을 때 1을 빼세요.";

    write_moves():
        "Move fish 1 to 16 in turn. Each turns 45° to the left until it faces a cell of the sea without the shark, and swaps with what is there.",
        "물고기를 1번부터 16번까지 차례로 옮기세요. 벽이나 상어가 아닌 칸을 볼 때까지 반시계 방향으로 45°씩 돌고, 그 칸과 자리를 바꿉니다.";
    skip_eaten():
        "An eaten fish has no turn. The bite must take it out of what the moves go by.",
        "먹힌 물고기는 이동하지 않습니다. 먹을 때 표시해 두고, 이동할 때 건너뛰세요.";
    leave_loop():
        "Leave the loop once the fish has moved.",
        "물고기를 옮긴 뒤에는 반복문을 빠져나오세요.";
    wrap_direction(last, first):
        "After direction {last} comes {first} again. Wrap the direction before it is used or stored.",
        "방향 {last} 다음은 다시 {first}입니다. 방향을 쓰거나 저장하기 전에 범위 안으로 돌려놓으세요.";
    set_step(step): "Make that entry {step}.", "그 값을 다음으로 바꾸세요: {step}";
    store_direction(variable):
        "Store the new direction in `{variable}` as the fish moves.",
        "물고기를 옮길 때 바뀐 방향도 `{variable}`에 저장하세요.";
    update(aspect, fish, variable):
        "The move must also update the {aspect} of fish {fish} in `{variable}`.",
        "이동할 때 `{variable}`에서 {fish}번 물고기의 {aspect}도 갱신하세요.";
    carry_over(function, field):
        "`{function}()` does not carry `{field}` over. Give the copy the original's.",
        "`{function}()`에서 `{field}` 값을 옮기지 않습니다. 복사본에 원본의 값을 넣으세요.";

    write_bite():
        "Let the shark eat each fish along its direction in turn, at any distance. It takes that fish's direction, and the fish move again.",
        "상어가 바라보는 방향의 물고기를 거리와 상관없이 하나씩 먹어 보게 하세요. 먹은 물고기의 방향을 이어받고, 물고기들이 다시 이동합니다.";
    bite_only_fish():
        "That cell is empty, as is each that the shark has left. The shark stops only at a fish.",
        "그 칸은 빈칸입니다(상어가 떠난 칸도 빈칸입니다). 상어는 물고기가 있는 칸에만 멈추게 하세요.";
    free_old_cell():
        "A fish may enter the cell that the shark has left. That cell must count as empty, and the test must let empty cells through.",
        "상어가 떠난 칸에는 물고기가 들어갈 수 있습니다. 그 칸이 빈칸으로 표시되어 있어야 하고, 조건문이 빈칸을 막지 않아야 합니다.";
    pass_over_empty():
        "The shark may pass over an empty cell. Go on to the cells behind it.",
        "상어는 빈칸을 건너갈 수 있습니다. 빈칸에서 멈추지 말고 그 너머도 보세요.";
    look_farther():
        "The shark may pass over fish. Try each cell up to three away.",
        "상어는 물고기를 건너갈 수 있습니다. 세 칸 앞까지 모두 시도하세요.";

    deepcopy(name):
        "Copy what is inside too, with `copy.deepcopy({name})`.",
        "`copy.deepcopy({name})`로 안에 든 것까지 복사하세요.";
    copy_each(name):
        "Give the copy a new object for each one in `{name}`.",
        "`{name}` 안의 객체를 하나하나 새로 만들어 복사하세요.";
    make_local(name):
        "Make `{name}` a local variable, so that each call has its own.",
        "호출마다 따로 갖도록 `{name}` 변수를 지역 변수로 만드세요.";
    use_one(name):
        "Two variables are called `{name}`. Make both places work on the same one.",
        "이름이 `{name}`인 변수가 둘입니다. 두 곳이 같은 변수를 쓰게 하세요.";
    copy_or_undo(variable):
        "Give each branch its own copy of `{variable}`, or put all of it back after the branch.",
        "분기마다 `{variable}` 복사본을 따로 주거나, 분기가 끝난 뒤 빠짐없이 되돌리세요.";

    count_first_fish(fish):
        "The total is short by {fish}, the number of the first fish. Add that before the bite erases it.",
        "합계가 첫 물고기의 번호({fish})만큼 모자랍니다. 그 칸을 지우기 전에 번호를 더하세요.";
    keep_larger(name):
        "Change `{name}` only if the new total is larger.",
        "새 합계가 더 클 때만 `{name}` 값을 바꾸세요.";
    declare_global(name):
        "Begin the function with `global {name}`.",
        "함수 첫 줄에 `global {name}` 문을 넣으세요.";
    print_answer(): "Print the best total at the end.", "마지막에 최대 합계를 출력하세요.";

    right_so_far(parts): "Right so far: {parts}.", "지금까지 맞은 부분: {parts}.";
    none_right_yet(): "No part has been seen to be right yet.", "아직 맞다고 확인한 부분이 없습니다.";
    wrong(parts): "Wrong: {parts}.", "틀린 부분: {parts}.";
    next(part): "Next: {part}.", "다음 차례: {part}.";
    input(): "input", "입력";
    moves(): "fish moves", "물고기 이동";
    first_moves(): "first round of moves", "첫 물고기 이동";
    bite(): "shark's bite", "상어 이동";
    branch(): "every prey", "모든 경우 탐색";
    restore(): "restoring", "복원";
    score(): "total", "합계";
    output(): "output", "출력";
}
