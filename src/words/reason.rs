//! Why a part of a line is shown: what was recorded there.

messages! {
    with(what, values): "{what}, with {values}", "{what} ({values})";
    up_to(line, what): "(up to line {line}) {what}", "({line}번째 줄까지) {what}";
    gives(value): "is {value}", "값은 {value}";
    gives_not(value, right): "is {value}, and should be {right}", "값은 {value}, 맞는 값은 {right}";
    holds(value): "has {value} in it", "그 안에 든 값은 {value}";
    is_true(): "true", "참";
    is_false(): "false", "거짓";
    sets(name, value): "sets {name} to {value}", "{name} = {value} 대입";
    sets_not(name, value, right): "sets {name} to {value} where {right} is due", "{name} = {value} 대입, 맞는 값은 {right}";
    unset(name): "gives {name} no value", "{name} 값을 정하지 않음";
    leaves(name, value): "runs, but {name} ends up as {value}", "실행되지만 {name} 값은 결국 {value}";
    omits(field): "makes a copy without the original's {field}", "원본의 {field} 값이 빠진 복사본을 만듦";
    shares(name): "makes a copy that shares {name} with the original", "복사본과 원본이 {name} 값을 함께 씀(얕은 복사)";
    hands_on(name): "is {name} itself and no copy, which another branch then changes", "복사본이 아닌 {name} 자체라서 다른 분기가 값을 바꿈";
    one_for_all(name): "one {name} serves all calls, and another branch has changed it", "모든 호출이 {name} 하나를 함께 쓰는데, 다른 분기가 값을 바꿈";
    saves(value): "saves {value}, which is wrong when it is put back", "여기서 저장한 값({value})이 되돌릴 때는 맞지 않음";
    is_board(): "is the board that it plays", "이 입력으로 진행함";
    declares(): "declares the table", "그 방향 배열의 선언";
    has_items(count): "makes a list of {count}, which has no index {count}", "{count}칸짜리라서 {count}번 칸이 없음";
    hides(name): "has its own `{name}`, with no value yet, and not the global one", "이 함수의 {name} 변수는 전역 변수가 아닌, 아직 값이 없는 지역 변수";
    bites(): "is part of the bite, which adds nothing to what is printed", "물고기를 먹는 곳인데, 출력하는 값에는 아무것도 더하지 않음";
    on_the_way(): "makes or hands on what is used there", "그때 쓰인 값을 만들거나 넘김";
    jumps(): "is taken", "여기서 건너뜀";
    ends_after(passes): "runs out after pass {passes}", "{passes}번 돌고 끝남";
    goes_on(): "the loop goes on after this", "이 뒤에도 반복이 계속됨";
    fails(): "is the last to run before the error", "오류 직전에 마지막으로 실행한 곳";
    runs(): "runs then", "이때 실행됨";
    is_last(): "the program ends after this", "이 줄을 끝으로 프로그램이 끝남";
    never_runs(): "never runs", "한 번도 실행되지 않음";
    not_run(): "does not run then", "이때는 실행되지 않음";
    unreachable(): "cannot run, as the line before it jumps away", "바로 앞 줄에서 건너뛰므로 실행될 수 없음";
    no_result(function): "{function}() ends after this, and returns no value", "{function}() 함수가 값을 반환하지 않고 여기서 끝남";
    is_global(name, function): "is the global {name}, and not the {name} of {function}()", "{function}() 함수의 {name} 변수가 아닌, 같은 이름의 전역 변수";
    only_row(): "takes the step in the row, and nothing takes it in the column", "행만 옮기고, 열을 옮기는 곳은 없음";
    only_column(): "takes the step in the column, and nothing takes it in the row", "열만 옮기고, 행을 옮기는 곳은 없음";
}
