_version: 2
story.enter:
  en: The shark enters %{cell}, eats fish %{fish} and faces %{arrow}. Total %{total}.
  ko: 상어가 %{cell}에 들어가 %{fish}번 물고기를 먹고 %{arrow} 방향을 봅니다. 합계 %{total}.
story.bite:
  en: The shark moves to %{cell}, eats fish %{fish} and faces %{arrow}. Total %{total}.
  ko: 상어가 %{cell} 칸으로 가서 %{fish}번 물고기를 먹고 %{arrow} 방향을 봅니다. 합계 %{total}.
story.faces:
  en: Fish %{fish} faces %{arrow}.
  ko: "%{fish}번 물고기는 %{arrow} 방향을 보고 있습니다."
story.turns:
  en: Fish %{fish} is blocked (%{turns}) and turns to %{arrow}.
  ko: "%{fish}번 물고기는 앞이 막혀(%{turns}) 반시계 방향으로 돌아 %{arrow} 방향을 봅니다."
story.wall:
  en: "%{arrow} wall"
  ko: "%{arrow} 벽"
story.shark:
  en: "%{arrow} shark"
  ko: "%{arrow} 상어"
story.swaps:
  en: It moves from %{from} to %{to}, swapping with fish %{other}.
  ko: "%{from}에서 %{to} 칸으로 가며 %{other}번 물고기와 자리를 바꿉니다."
story.moves:
  en: It moves from %{from} to the empty cell %{to}.
  ko: "%{from}에서 비어 있는 %{to} 칸으로 갑니다."
story.choose:
  en: "The shark faces %{arrow} and can eat one of these fish: %{prey}."
  ko: "상어가 %{arrow} 방향에서 먹을 수 있는 물고기는 %{prey}번입니다."
story.over_all:
  en: "The game is over: the shark has eaten all 16 fish."
  ko: 상어가 물고기 16마리를 모두 먹어 게임이 끝납니다.
story.over_wall:
  en: "The game is over: the shark at %{cell} faces %{arrow}, into the wall."
  ko: "%{cell}의 상어가 보는 %{arrow} 방향이 벽이라 게임이 끝납니다."
story.over_empty:
  en: "The game is over: no fish lies %{arrow} of the shark at %{cell}."
  ko: "%{cell}의 상어가 보는 %{arrow} 방향에 물고기가 없어 게임이 끝납니다."
trace.start:
  en: Start
  ko: 처음 상태
trace.legend:
  en: "Cells are (row,column), from 0.\n[ S→] is the shark, and · an empty cell.\n*12→* marks prey, or the fish that moved."
  ko: "칸은 (행,열)이고 0부터 셉니다.\n[ S→] 상어, · 빈 칸\n*12→* 먹을 수 있거나 방금 움직인 물고기"
trace.round:
  en: Round %{n}
  ko: "%{n}라운드"
trace.after_bite:
  en: After the bite
  ko: 상어가 먹은 뒤
trace.after_moves:
  en: After the fish move
  ko: 물고기가 모두 이동한 뒤
trace.choice:
  en: fish %{fish} at %{cell}, best total %{best}
  ko: "%{cell}의 %{fish}번 물고기, 최대 합계 %{best}"
trace.taken:
  en: (taken)
  ko: (선택)
trace.answer:
  en: "Answer: %{route} = %{answer}"
  ko: "정답: %{route} = %{answer}"
trace.not_best:
  en: "This route: %{route} = %{total}. The best route gives the answer, %{answer}."
  ko: "이 경로: %{route} = %{total}. 최선의 경로로 얻는 정답은 %{answer}입니다."
route.first:
  en: "--route cannot start with %{fish}: it includes the first bite, which is always fish %{possible}"
  ko: "--route를 %{fish}번으로 시작할 수 없습니다. 처음 먹는 물고기는 항상 %{possible}번입니다"
route.impossible:
  en: "bite %{bite} cannot be fish %{fish}; the shark can reach only: %{possible}"
  ko: "%{bite}번째로 %{fish}번 물고기를 먹을 수 없습니다. 먹을 수 있는 물고기: %{possible}"
route.over:
  en: bite %{bite} cannot be fish %{fish}; the game is over by then, with no fish in reach
  ko: "%{bite}번째로 %{fish}번 물고기를 먹을 수 없습니다. 그 전에 게임이 끝납니다"
tree.legend:
  en: "Answer: %{answer}. Nodes: %{n}. Each line is a bite, with the sum so far and the best total that it leads to; * marks the best route."
  ko: "정답: %{answer}. 노드: %{n}개. 줄마다 상어가 먹은 물고기, 그때까지의 합계, 거기서 얻을 수 있는 최댓값입니다. * 표시는 최선의 경로입니다."
tree.node:
  en: "%{fish} %{cell}  sum %{sum}, best %{best}"
  ko: "%{fish} %{cell}  합계 %{sum}, 최대 %{best}"
page.title:
  en: Teenage Shark
  ko: 청소년 상어
page.start:
  en: Sixteen fish, each facing one of eight directions. The shark is about to enter (0,0).
  ko: 물고기 16마리가 저마다 한 방향을 보고 있습니다. 곧 상어가 (0,0)에 들어옵니다.
page.answer:
  en: Answer
  ko: 정답
page.total:
  en: Total
  ko: 합계
page.round:
  en: Round
  ko: 라운드
page.first:
  en: To the start (Home)
  ko: 처음으로 (Home)
page.previous_round:
  en: Previous round (↑)
  ko: 이전 라운드 (↑)
page.previous:
  en: Previous move (←)
  ko: 이전 이동 (←)
page.play:
  en: Play
  ko: 재생
page.pause:
  en: Pause
  ko: 정지
page.next:
  en: Next move (→)
  ko: 다음 이동 (→)
page.next_round:
  en: Next round (↓)
  ko: 다음 라운드 (↓)
page.last:
  en: To the end (End)
  ko: 끝으로 (End)
page.step:
  en: Position in the game
  ko: 진행 위치
page.prey:
  en: "Eat fish %{fish}: best total %{best}"
  ko: "%{fish}번 물고기 먹기: 최대 합계 %{best}"
page.map:
  en: Every route
  ko: 모든 경로
page.map_legend:
  en: Each dot is a bite; the thick line to ★ is the best route. Click a dot, or a marked fish in the sea, to go that way.
  ko: 점 하나가 먹은 물고기 한 마리이고, ★까지 이어지는 굵은 선이 최선의 경로입니다. 점이나 표시된 물고기를 누르면 그 경로로 갑니다.
page.keys:
  en: ← → move · ↑ ↓ round · Space play · Home, End
  ko: ← → 이동 · ↑ ↓ 라운드 · Space 재생 · Home, End
