//! A wrong sea beside the right one, and what a program's debug prints showed.

messages! {
    compiler_warns(): "The compiler warns", "컴파일러 경고";
    right(): "The right board", "정답 격자";
    twice(fish): "Fish {fish} is there twice.", "{fish}번 물고기가 두 군데에 있습니다.";
    missing(fish): "Fish {fish} is missing.", "{fish}번 물고기가 없습니다.";
    revived(fish): "Fish {fish} should be gone.", "없어야 할 {fish}번 물고기가 격자에 있습니다.";
    not_moved(fish): "Fish {fish} did not move.", "{fish}번 물고기가 이동하지 않았습니다.";
    elsewhere(fish, cell, right):
        "Fish {fish} is at {cell}, not {right}.",
        "{fish}번 물고기가 {right} 대신 {cell}에 있습니다.";
    facing(fish, direction, right):
        "Fish {fish} faces {direction}, not {right}.",
        "{fish}번 물고기의 방향이 {right} 대신 {direction}입니다.";
    more_differ(fish): "Also wrong: fish {fish}.", "{fish}번 물고기도 다릅니다.";

    heading(): "Your debug prints", "디버그 출력 확인";
    all_right(file, n):
        "Every board printed in {file} is right ({n} found).",
        "{file}에 출력된 격자 {n}개가 모두 맞습니다.";
    some_right(file, n):
        "Of the boards in {file}, those that could be read ({n}) are right.",
        "{file}에서 읽을 수 있었던 격자 {n}개는 맞습니다.";
    unread(n, line):
        "Other grid-shaped blocks ({n}) could not be read, the first at line {line}.",
        "격자 모양이지만 읽지 못한 출력이 {n}개 있습니다(처음은 {line}번째 줄).";
    unseen(route, best):
        "No print shows the branch {route}, which leads to a total of {best}. Does the program try it?",
        "{route}번 물고기를 먹는 경로의 격자는 출력되지 않았습니다(최대 합계 {best}). 이 경로를 탐색하는지 확인하세요.";
    best(route, answer):
        "The best route is {route}, for the answer {answer}.",
        "최적 경로는 {route}번이고 정답은 {answer}입니다.";
    wrong(file, line):
        "{file}, line {line}: the right game never reaches this board.",
        "{file} {line}번째 줄: 올바른 진행에서는 나올 수 없는 격자입니다.";
    other_board(file, line):
        "{file}, line {line}: this grid is like none in the board's game, and no other grid is right. Is it the log of another board?",
        "{file} {line}번째 줄: 이 입력의 진행과 전혀 다른 격자이고, 맞는 격자도 없습니다. 다른 입력으로 실행한 출력이 아닌지 확인하세요.";
    none_right():
        "No earlier print is right, so make sure that the log is of this board.",
        "이 앞에 맞는 격자가 없습니다. 이 입력으로 실행한 출력이 맞는지 확인하세요.";
    last_right(line, route):
        "The last right board, line {line}, is after eating {route}.",
        "마지막으로 맞은 격자는 {line}번째 줄이고, {route}번 물고기를 먹은 뒤입니다.";
    printed(line): "Printed, line {line}", "출력({line}번째 줄)";
    nearest(): "The nearest right board", "가장 비슷한 정답 격자";
    due(should):
        "One move was due after the last right board: {should}",
        "마지막으로 맞은 격자 다음에는 이렇게 이동해야 합니다. {should}";
    after_branch(route):
        "The game is over after eating {route}, so the search had to go back before this print. Check that the whole state is restored.",
        "{route}번 물고기를 먹으면 상어가 집으로 가므로, 이 출력 전에 탐색이 되돌아갔어야 합니다. 상태를 빠짐없이 되돌리는지 확인하세요.";
    same_board(id, does):
        "A program with the mistake {id} comes to this very board: {does}",
        "다음 실수를 하면 이와 똑같은 격자가 나옵니다: {id}. {does}";
}
