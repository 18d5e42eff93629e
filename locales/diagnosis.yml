_version: 2
diagnosis.title:
  en: "Diagnosis: %{id}"
  ko: "진단: %{id}"
diagnosis.agrees:
  en: Your program behaves exactly like one with this mistake on all %{n} boards tried, %{failures} failures included.
  ko: 실행한 입력 %{n}개 모두에서(틀린 %{failures}개 포함) 이 실수를 한 프로그램과 결과가 똑같습니다.
diagnosis.agrees_where_defined:
  en: This mistake indexes out of range on %{undefined} of the boards tried, and your program fails on %{failures} of them. On all %{n} others the two agree.
  ko: 이 실수로 인덱스가 범위를 벗어나는 입력 %{undefined}개 중 %{failures}개에서 틀렸고, 나머지 %{n}개에서는 결과가 모두 같습니다.
diagnosis.does:
  en: "The mistake:"
  ko: "실수:"
diagnosis.rule:
  en: "The rule:"
  ko: "규칙:"
diagnosis.look:
  en: "Look for:"
  ko: "확인할 곳:"
diagnosis.others:
  en: "These fit its answers too: %{ids}."
  ko: "다음 실수로도 같은 결과가 나옵니다: %{ids}"
diagnosis.none:
  en: No known mistake fits
  ko: 알려진 실수 중에는 맞는 것이 없습니다
diagnosis.try_compare:
  en: "Print the grid after each round and check again, or give the prints to `teenshark compare`: it finds the first wrong one."
  ko: 물고기가 이동할 때마다 격자를 출력해서 다시 채점하거나 `teenshark compare`에 넘기면, 처음 틀린 곳을 찾아 줍니다.
pattern.low:
  en: "Its wrong answers are always too low: it may miss a route, or stop too early."
  ko: 틀린 답은 항상 정답보다 작습니다. 경로를 빠뜨리거나 너무 일찍 멈추는 것 같습니다.
pattern.high:
  en: "Its wrong answers are always too high: it may count a fish twice, or allow a move that the rules do not."
  ko: 틀린 답은 항상 정답보다 큽니다. 물고기를 두 번 세거나 규칙에 없는 이동을 하는 것 같습니다.
pattern.first_bite:
  en: "It fails even where the game ends at the first bite: look at the input, the output and the first step."
  ko: 첫 물고기만 먹고 끝나는 입력에서도 틀립니다. 입출력과 첫 단계를 확인하세요.
pattern.long:
  en: It failed only in long games, where some route has %{n} bites or more.
  ko: 물고기를 %{n}마리 이상 먹는 경로가 있는 긴 게임에서만 틀렸습니다.
pattern.jumps:
  en: It failed only where the best route has a jump of more than one cell.
  ko: 최선의 경로에서 상어가 두 칸 이상 이동할 때만 틀렸습니다.
pattern.choices:
  en: "It failed only where the shark has a choice: look at how the state is copied or restored."
  ko: 상어가 먹을 물고기를 고를 수 있을 때만 틀렸습니다. 상태를 복사하거나 되돌리는 곳을 확인하세요.
parting.title:
  en: Where the two games part
  ko: 처음 달라지는 순간
parting.right:
  en: The right game
  ko: 올바른 진행
parting.wrong:
  en: With the mistake
  ko: 실수했을 때
parting.differs:
  en: "On the route %{route}, this should happen: %{should}"
  ko: 경로 %{route}에서는 이렇게 되어야 합니다. %{should}
parting.skips:
  en: "The mistaken search never tries the route %{route}, on which this should happen: %{should}"
  ko: 실수한 탐색은 경로 %{route} 쪽을 시도하지 않습니다. 원래는 이렇게 되어야 합니다. %{should}
parting.halts:
  en: "The mistaken program breaks on its way to the route %{route}, on which this should happen: %{should}"
  ko: 실수한 프로그램은 경로 %{route} 쪽으로 가다가 오류를 냅니다. 원래는 이렇게 되어야 합니다. %{should}
parting.goes_on:
  en: After the route %{route}, the mistaken shark makes a move that the rules do not allow. %{should}
  ko: 경로 %{route} 다음에, 실수한 프로그램의 상어는 규칙에 없는 이동을 합니다. %{should}
catalogue.more:
  en: "`teenshark mistakes ID` explains one, with a board that shows it."
  ko: "`teenshark mistakes ID`로 자세한 설명과 반례를 볼 수 있습니다."
catalogue.witness:
  en: A board that shows it
  ko: 반례
catalogue.answers:
  en: The answer is %{right}. With the mistake it is %{wrong}.
  ko: 정답은 %{right}인데, 이 실수를 하면 답은 %{wrong}입니다.
catalogue.crashes:
  en: The answer is %{right}. With the mistake, the program crashes.
  ko: 정답은 %{right}인데, 이 실수를 하면 런타임 에러가 납니다.
catalogue.undefined:
  en: The answer is %{right}. With the mistake, the program reads out of range.
  ko: 정답은 %{right}인데, 이 실수를 하면 배열 범위 밖을 읽습니다.
compare.paste:
  en: Paste your program's output. %{key} ends it.
  ko: 프로그램의 출력을 붙여 넣으세요. 끝내려면 %{key}.
compare.same_input:
  en: the board and the log must be two different inputs
  ko: 입력 파일과 디버그 출력은 서로 다른 파일이어야 합니다
compare.no_board:
  en: |-
    %{file}: no printed board found. Print the fish numbers, four to a line:

      C++     for (auto& row : grid) { for (int n : row) cerr << n << ' '; cerr << '\n'; }
      Python  for row in grid: print(row, file=sys.stderr)
      Java    for (int[] row : grid) System.err.println(Arrays.toString(row));

    Then run: PROGRAM < BOARD_FILE 2>&1 | teenshark compare BOARD_FILE
  ko: |-
    %{file}: 출력된 격자를 찾지 못했습니다. 물고기 번호를 한 줄에 4개씩 출력하세요.

      C++     for (auto& row : grid) { for (int n : row) cerr << n << ' '; cerr << '\n'; }
      Python  for row in grid: print(row, file=sys.stderr)
      Java    for (int[] row : grid) System.err.println(Arrays.toString(row));

    그다음 실행하세요: 프로그램 < 입력파일 2>&1 | teenshark compare 입력파일
compare.all_right:
  en: Every board printed in %{file} is right (%{n} found).
  ko: "%{file}에 출력된 격자 %{n}개가 모두 맞습니다."
compare.unseen:
  en: No print shows the branch %{route}, which leads to a total of %{best}. Does the program try it?
  ko: 경로 %{route} 쪽의 격자는 출력되지 않았습니다(최대 합계 %{best}). 이 경로를 탐색하는지 확인하세요.
compare.best:
  en: The best route is %{route}, for the answer %{answer}.
  ko: 최선의 경로는 %{route}이고 정답은 %{answer}입니다.
compare.wrong:
  en: "%{file}, line %{line}: the right game never reaches this board."
  ko: "%{file} %{line}번째 줄: 올바른 진행에서는 나올 수 없는 격자입니다."
compare.last_right:
  en: The last right board, line %{line}
  ko: 마지막으로 맞은 격자(%{line}번째 줄)
compare.printed:
  en: Printed, line %{line}
  ko: 출력(%{line}번째 줄)
compare.nearest:
  en: The nearest right board
  ko: 가장 가까운 올바른 격자
compare.missed:
  en: "On the route %{route}, the first move that explains the difference is this: %{should}"
  ko: 경로 %{route}에서 이 차이와 관련된 첫 이동은 이렇게 되어야 합니다. %{should}
