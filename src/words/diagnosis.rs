//! What the models, the sanitizers and the pattern of failures say.

messages! {
    title(id): "Likely cause: {id}", "유력한 원인: {id}";
    either(): " or ", " 또는 ";
    behaves_like():
        "Your program answers exactly as one with this mistake does.",
        "이 실수를 한 프로그램과 답이 똑같습니다.";
    fails_like():
        "Your program fails only where this mistake indexes out of range.",
        "이 실수로 인덱스가 범위를 벗어나는 입력에서만 틀립니다.";
    cannot_tell_apart():
        "These mistakes give the same answers as your program, so check each.",
        "다음 실수들은 모두 이 프로그램과 같은 답을 내므로 하나씩 확인하세요.";
    does(text): "The mistake: {text}", "실수: {text}";
    rule(text): "The rule: {text}", "규칙: {text}";
    look(text): "Look for: {text}", "확인할 곳: {text}";
    named_rule(id, text): "The rule ({id}): {text}", "실수: {id}. 규칙: {text}";
    sanitizer(what):
        "The sanitizers found an error: {what}",
        "메모리·범위 검사에서 나온 오류: {what}";
    not_found():
        "The cause was not found",
        "원인을 자동으로 찾지 못했습니다";
    try_prints(compare):
        "Print the grid after each round and check again, or give the prints to `{compare}`: it finds the first wrong one.",
        "물고기가 이동할 때마다 격자를 출력해서 다시 채점하거나 `{compare}`에 넘기면, 처음 틀린 곳을 찾아 줍니다.";

    copy_did_not_build():
        "Its variables could not be watched: the copy with a recorder in it did not build.",
        "기록 코드를 넣은 복사본이 컴파일되지 않아 변수를 살펴보지 못했습니다.";
    not_parsed():
        "Its variables could not be watched: the source is over 256 KB, or too deeply nested.",
        "소스가 256 KB를 넘거나 중첩이 너무 깊어 변수를 살펴보지 못했습니다.";
    several_files():
        "Its variables were not watched: only a program in one file is.",
        "여러 파일로 된 프로그램이라 변수를 살펴보지 않았습니다.";
    watching_failed():
        "Its variables could not be watched, through a fault of teenshark's own. The verdict stands.",
        "teenshark 자체의 오류로 변수를 살펴보지 못했습니다. 채점 결과에는 영향이 없습니다.";
    copy_differs():
        "Its steps could not be judged: the copy with a recorder in it ended otherwise than the program.",
        "기록 코드를 넣은 복사본의 결과가 원래 프로그램과 달라 진행 과정을 판단하지 못했습니다.";
    budget_spent():
        "Its steps could not be followed: the recording was full before the fish first moved.",
        "물고기가 처음 이동하기 전에 기록 한도가 다 차서 진행 과정을 따라가지 못했습니다.";
    state_not_recognised():
        "No variable was recognised as the board, so its steps could not be followed.",
        "격자를 담은 변수를 알아보지 못해 진행 과정을 따라가지 못했습니다.";
    moves_not_recognised(variables):
        "The board is in {variables}, but no loop that moves the fish there was recognised.",
        "격자는 {variables}에 있지만, 물고기를 옮기는 반복문을 알아보지 못했습니다.";
    no_wrong_step(variables, boards, rounds):
        "No wrong step was seen in {variables} (boards watched: {boards}; rounds: {rounds}).",
        "{variables} 변수에서 틀린 곳을 보지 못했습니다(살펴본 입력 {boards}개, 라운드 {rounds}개).";
    no_wrong_step_so_far(variables, boards, rounds):
        "No wrong step was seen in {variables}, as far as a recording goes (boards watched: {boards}; rounds: {rounds}).",
        "기록할 수 있었던 범위에서는 {variables} 변수에서 틀린 곳을 보지 못했습니다(살펴본 입력 {boards}개, 라운드 {rounds}개).";
    right_by_luck():
        "The answer is right, but a step on the way to it is not.",
        "답은 맞았지만 중간 과정에 틀린 곳이 있습니다.";

    always_low():
        "Its wrong answers are always too low.",
        "틀린 답은 항상 정답보다 작습니다.";
    always_high():
        "Its wrong answers are always too high.",
        "틀린 답은 항상 정답보다 큽니다.";
    first_bite():
        "It fails even where the game ends at the first bite: look at the input, the output and the first step.",
        "첫 물고기만 먹고 끝나는 입력에서도 틀립니다. 입출력과 첫 단계를 확인하세요.";
    long_games(n):
        "It failed only in long games, where some route has {n} bites or more.",
        "물고기를 {n}마리 이상 먹는 경로가 있는 입력에서만 틀렸습니다.";
    jumps():
        "It failed only where the best route has a jump of more than one cell.",
        "최적 경로에서 상어가 두 칸 이상 이동할 때만 틀렸습니다.";
    choices():
        "It failed only where the shark has a choice: look at how the state is copied or restored.",
        "상어가 먹을 물고기를 고를 수 있을 때만 틀렸습니다. 상태를 복사하거나 되돌리는 곳을 확인하세요.";

    with_mistake(): "With the mistake", "실수했을 때";
    departs(route, should):
        "After eating {route}, this should happen: {should}",
        "{route}번 물고기를 먹은 뒤에는 이렇게 되어야 합니다. {should}";
    skips(route):
        "The mistaken search never eats {route}.",
        "이 실수를 하면 {route}번 물고기를 먹는 경로를 탐색하지 않습니다.";
    more(mistakes):
        "`{mistakes} ID` explains one, with a board that shows it.",
        "`{mistakes} ID`로 자세한 설명과 반례를 볼 수 있습니다.";
    witness(): "A board that shows it", "반례";
    witness_answers(right, wrong):
        "The answer is {right}. With the mistake it is {wrong}.",
        "정답은 {right}인데, 이 실수를 하면 답은 {wrong}입니다.";
    witness_crashes(right):
        "The answer is {right}. With the mistake, the program crashes.",
        "정답은 {right}인데, 이 실수를 하면 런타임 에러가 납니다.";
    witness_out_of_range(right):
        "The answer is {right}. With the mistake, the program reads out of range.",
        "정답은 {right}인데, 이 실수를 하면 배열 범위 밖을 읽습니다.";
    witness_endless(right):
        "The answer is {right}. With the mistake, the search goes on far longer than any game.",
        "정답은 {right}인데, 이 실수를 하면 탐색이 끝없이 길어집니다.";
}
