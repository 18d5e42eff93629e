//! The viewer, which the site and the written pages share.

labels! { ViewerLabels:
    title: "Teenage Shark", "청소년 상어";
    answer: "Answer", "정답";
    total: "Total", "합계";
    round: "Round", "라운드";
    first: "To the start (Home)", "처음으로 (Home)";
    previous_round: "Previous round (↑)", "이전 라운드 (↑)";
    previous_move: "Previous move (←)", "이전 이동 (←)";
    play: "Play", "재생";
    pause: "Pause", "정지";
    next_move: "Next move (→)", "다음 이동 (→)";
    next_round: "Next round (↓)", "다음 라운드 (↓)";
    last: "To the end (End)", "끝으로 (End)";
    position: "Position", "진행 위치";
    to_best: "Back to the best route", "최적 경로로 돌아가기";
    badges:
        "Tap a framed fish to eat it. Its badge is the best total from there on, and ★ is the answer.",
        "테두리가 있는 물고기를 누르면 그 물고기를 먹습니다. 숫자는 그때 얻을 수 있는 최대 합계이고, ★이 정답입니다.";
    map: "Every route", "모든 경로";
    map_hint:
        "Each dot is a bite. Choose one to go that way.",
        "점 하나가 먹은 물고기 한 마리입니다. 점을 누르면 그 경로로 갑니다.";
    best_route: "best route", "최적 경로";
    shown_route: "your detour", "지금 보는 경로";
    eaten: "eaten so far", "이미 먹은 물고기";
    right_game: "The right game on this board", "이 입력의 올바른 진행";
    copy: "Copy", "복사";
    copied: "Copied", "복사했습니다";
    step_through: "Step through your program", "내 프로그램 따라가기";
    by_line: "Line", "줄";
    by_fish: "Fish", "물고기";
    by_bite: "Bite", "먹기";
    by_branch: "Branch", "갈림길";
    previous_line: "Previous line (←)", "이전 줄 (←)";
    next_line: "Next line (→)", "다음 줄 (→)";
    previous_fish: "Previous fish’s move (↑)", "이전 물고기의 이동 (↑)";
    next_fish: "Next fish’s move (↓)", "다음 물고기의 이동 (↓)";
    previous_bite: "Previous bite (Shift+←)", "이전에 먹은 곳 (Shift+←)";
    next_bite: "Next bite (Shift+→)", "다음에 먹는 곳 (Shift+→)";
    previous_branch: "Previous choice of prey (Shift+↑)", "먹이를 고르는 이전 갈림길 (Shift+↑)";
    next_branch: "Next choice of prey (Shift+↓)", "먹이를 고르는 다음 갈림길 (Shift+↓)";
    follow_cause: "Follow the cause", "원인 따라가기";
    follow_cause_hint:
        "From what is wrong, back to the lines that made it (Space)",
        "틀린 곳에서 그 원인이 된 줄로 거슬러 갑니다 (Space)";
    not_run: "That line does not run in these steps.", "그 줄은 여기 나온 단계에서 실행되지 않습니다.";
    walk_hint:
        "All is shown as it is after the line has run. Red rings are wrong, and dashed ones still under way. Click a line’s number to go there.",
        "표시된 줄을 실행한 직후의 상태입니다. 빨간 칸은 틀린 곳, 점선 칸은 아직 바뀌는 중인 곳입니다. 줄 번호를 누르면 그 줄로 갑니다.";
}

messages! {
    start():
        "Sixteen fish, each facing one of eight directions. The shark is about to enter (0,0).",
        "물고기 16마리가 저마다 한 방향을 보고 있습니다. 곧 상어가 (0,0)에 들어옵니다.";
    prey(fish, best):
        "Eat fish {fish}: best total {best}",
        "{fish}번 물고기 먹기: 최대 합계 {best}";
    ends_best(answer):
        "Its total, {answer}, is the answer.",
        "합계 {answer}점이 정답입니다.";
    ends_worse(total, answer):
        "This route is not the best: its total is {total}, and the answer is {answer}.",
        "최적 경로가 아닙니다. 이 경로의 합계는 {total}, 정답은 {answer}입니다.";
    before_game():
        "No fish has moved yet.",
        "아직 물고기가 이동하기 전입니다.";
    no_round():
        "No loop over the fish was recognised, so there is no right board for this step.",
        "물고기를 옮기는 반복문을 알아보지 못해, 이 단계와 견줄 정답 격자가 없습니다.";
    no_sea():
        "The board was not recognised in your variables, so only the lines and the numbers are shown.",
        "변수에서 격자를 알아보지 못해, 실행한 줄과 변수 값만 보여 줍니다.";
    past_wrong():
        "Your board has left the right game by now, so there is no right board for this step.",
        "이미 올바른 진행에서 벗어난 뒤라, 이 단계와 견줄 정답 격자가 없습니다.";
    blamed(line, part, why):
        "Line {line}, `{part}`: {why}",
        "{line}번째 줄 `{part}`: {why}";
    left_out(steps, what):
        "(Steps left out before this one: {steps}.) {what}",
        "(앞의 {steps}단계는 생략했습니다.) {what}";
    after_eating(route, what):
        "After eating {route}: {what}",
        "{route}번 물고기를 먹은 뒤: {what}";
}
