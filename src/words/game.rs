//! A game, told in the terminal and on the page.

messages! {
    enter(cell, fish, arrow, total):
        "The shark enters {cell}, eats fish {fish} and faces {arrow}. Total {total}.",
        "상어가 {cell}에 들어가 {fish}번 물고기를 먹고 {arrow} 방향을 갖습니다. 합계는 {total}입니다.";
    bite(cell, fish, arrow, total):
        "The shark moves to {cell}, eats fish {fish} and faces {arrow}. Total {total}.",
        "상어가 {cell} 칸으로 이동해 {fish}번 물고기를 먹고 {arrow} 방향을 갖습니다. 합계는 {total}입니다.";
    faces(fish, arrow):
        "Fish {fish} faces {arrow}.",
        "{fish}번 물고기의 방향은 {arrow}입니다.";
    turns(fish, turns, arrow):
        "Fish {fish} is blocked ({turns}) and turns to {arrow}.",
        "{fish}번 물고기는 앞이 막혀({turns}) {arrow} 방향까지 반시계로 회전합니다.";
    wall(arrow):
        "{arrow} wall",
        "{arrow} 벽";
    shark(arrow):
        "{arrow} shark",
        "{arrow} 상어";
    swaps(from, to, other):
        "It moves from {from} to {to}, swapping with fish {other}.",
        "{from}에서 {to} 칸으로 이동하며 {other}번 물고기와 자리를 바꿉니다.";
    moves(from, to):
        "It moves from {from} to the empty cell {to}.",
        "{from}에서 비어 있는 {to} 칸으로 이동합니다.";
    choose(arrow, prey):
        "The shark faces {arrow} and can eat one of these fish: {prey}.",
        "상어가 {arrow} 방향에서 먹을 수 있는 물고기는 {prey}번입니다.";
    over_all():
        "The game is over: the shark has eaten all 16 fish.",
        "상어가 물고기 16마리를 모두 먹고 집으로 갑니다.";
    over_wall(cell, arrow):
        "The game is over: the shark at {cell} faces {arrow}, into the wall.",
        "{cell}의 상어는 {arrow} 방향이 벽이라 집으로 갑니다.";
    over_empty(arrow, cell):
        "The game is over: no fish lies {arrow} of the shark at {cell}.",
        "{cell}의 상어는 {arrow} 방향에 물고기가 없어 집으로 갑니다.";
    early_end(arrow, answer):
        "This game ends at the first bite: the shark then faces {arrow}, with no fish to eat that way. The answer is {answer}.",
        "첫 물고기만 먹고 끝나는 입력입니다. 상어가 보는 {arrow} 방향에 먹을 물고기가 없어 정답은 {answer}입니다.";
    then(): " → ", "번 → ";
    start():
        "Start",
        "처음 상태";
    legend():
        "Cells are (row,column), from 0.\n[ S→] is the shark, and · an empty cell.\n*12→* marks prey, or the fish that moved.",
        "칸은 (행,열)이고 0부터 셉니다.\n[ S→] 상어, · 빈 칸\n*12→* 먹을 수 있거나 방금 움직인 물고기";
    round(n):
        "Round {n}",
        "{n}라운드";
    after_bite():
        "After the bite",
        "상어가 먹은 뒤";
    after_moves():
        "After the fish move",
        "물고기가 모두 이동한 뒤";
    choice(fish, cell, best):
        "fish {fish} at {cell}, best total {best}",
        "{cell}의 {fish}번 물고기, 최대 합계 {best}";
    taken():
        "(taken)",
        "(선택)";
    answer(route, answer):
        "Answer: {route} = {answer}",
        "정답: {route} = {answer}";
    not_best(route, total, answer):
        "This route: {route} = {total}. The best route gives the answer, {answer}.",
        "이 경로: {route} = {total}. 최적 경로로 얻는 정답은 {answer}입니다.";
    tree_legend(answer, n):
        "Answer: {answer}. Nodes: {n}. Each line is a bite, with the sum so far and the best total that it leads to; * marks the best route.",
        "정답: {answer}. 노드: {n}개. 줄마다 상어가 먹은 물고기, 그때까지의 합계, 거기서 얻을 수 있는 최댓값입니다. * 표시는 최적 경로입니다.";
    tree_node(fish, cell, sum, best):
        "{fish} {cell}  sum {sum}, best {best}",
        "{fish} {cell}  합계 {sum}, 최대 {best}";
}
