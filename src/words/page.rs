//! The controls of the replay page.

messages! {
    title():
        "Teenage Shark",
        "청소년 상어";
    start():
        "Sixteen fish, each facing one of eight directions. The shark is about to enter (0,0).",
        "물고기 16마리가 저마다 한 방향을 보고 있습니다. 곧 상어가 (0,0)에 들어옵니다.";
    answer():
        "Answer",
        "정답";
    total():
        "Total",
        "합계";
    round():
        "Round",
        "라운드";
    first():
        "To the start (Home)",
        "처음으로 (Home)";
    previous_round():
        "Previous round (↑)",
        "이전 라운드 (↑)";
    previous():
        "Previous move (←)",
        "이전 이동 (←)";
    play():
        "Play",
        "재생";
    pause():
        "Pause",
        "정지";
    next():
        "Next move (→)",
        "다음 이동 (→)";
    next_round():
        "Next round (↓)",
        "다음 라운드 (↓)";
    last():
        "To the end (End)",
        "끝으로 (End)";
    step():
        "Position in the game",
        "진행 위치";
    prey(fish, best):
        "Eat fish {fish}: best total {best}",
        "{fish}번 물고기 먹기: 최대 합계 {best}";
    map():
        "Every route",
        "모든 경로";
    map_legend():
        "Each dot is a bite; the thick line to ★ is the best route. Click a dot, or a marked fish in the sea, to go that way.",
        "점 하나가 먹은 물고기 한 마리이고, ★까지 이어지는 굵은 선이 최선의 경로입니다. 점이나 표시된 물고기를 누르면 그 경로로 갑니다.";
    keys():
        "← → move · ↑ ↓ round · Space play · Home, End",
        "← → 이동 · ↑ ↓ 라운드 · Space 재생 · Home, End";
}
