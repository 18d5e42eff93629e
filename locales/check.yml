_version: 2
verdict.AC:
  en: accepted
  ko: 맞았습니다
verdict.WA:
  en: wrong answer
  ko: 틀렸습니다
verdict.RE:
  en: runtime error
  ko: 런타임 에러
verdict.TLE:
  en: time limit exceeded
  ko: 시간 초과
verdict.MLE:
  en: memory limit exceeded
  ko: 메모리 초과
verdict.OLE:
  en: output limit exceeded
  ko: 출력 초과
verdict.CE:
  en: compile error
  ko: 컴파일 에러
check.building:
  en: compiling
  ko: 컴파일 중
check.build_stopped:
  en: The compiler took too much time or memory, and was stopped.
  ko: 컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다.
check.passed:
  en: Right on all %{n} boards. The slowest run took %{ms} ms.
  ko: 입력 %{n}개를 모두 맞혔습니다. 가장 느린 실행은 %{ms}ms였습니다.
check.board:
  en: The simplest failing board found
  ko: 찾아낸 가장 간단한 반례
check.expected:
  en: The answer is %{n}.
  ko: 정답은 %{n}입니다.
check.answered:
  en: Your program printed %{found}.
  ko: 프로그램의 출력은 %{found}입니다.
check.extra:
  en: Your program prints more than its answer, which a judge rejects. Its answer seems to be %{found}.
  ko: 답 외의 출력이 있으면 채점기는 틀렸다고 판정합니다. 출력에서 찾은 답은 %{found}입니다.
check.no_answer:
  en: Your program printed no answer.
  ko: 프로그램이 답을 출력하지 않았습니다.
check.time:
  en: Your program was still running after %{n} s, even when run alone.
  ko: 단독으로 실행해도 %{n}초 안에 끝나지 않았습니다.
check.memory:
  en: Your program used more than %{n} MB of memory.
  ko: 프로그램이 메모리를 %{n}MB 넘게 썼습니다.
check.output:
  en: Your program printed more than %{n} MB.
  ko: 프로그램이 %{n}MB 넘게 출력했습니다.
check.exit_code:
  en: Your program ended with exit code %{code}; it must be 0.
  ko: 프로그램의 종료 코드가 %{code}입니다. 0이어야 합니다.
check.crashed:
  en: Your program crashed with %{status}.
  ko: "프로그램이 비정상 종료했습니다: %{status}"
check.stream:
  en: Its %{stream}
  ko: 프로그램의 %{stream}
check.stream_end:
  en: The end of its %{stream}
  ko: 프로그램의 %{stream} 끝부분
check.sanitizer:
  en: The sanitizers found an error
  ko: 새니타이저가 찾은 오류
check.line:
  en: line %{n}
  ko: "%{n}번째 줄"
check.extra_title:
  en: The logic is right
  ko: 풀이는 맞습니다
check.logic_right:
  en: The right answer was in the output on every board. Remove the debug prints, or send them to stderr.
  ko: 모든 입력에서 출력 안에 정답이 있었습니다. 디버그 출력을 지우거나 stderr로 보내세요.
check.prints:
  en: Your debug prints
  ko: 디버그 출력 확인
check.trace:
  en: To see the right game on this board
  ko: 이 반례의 올바른 진행 보기
check.no_page:
  en: No page was written, as there is no failing board to show.
  ko: 보여 줄 반례가 없어 페이지를 만들지 않았습니다.
check.interrupted:
  en: Interrupted.
  ko: 중단했습니다.
check.unknown_language:
  en: "the file's name does not end in .%{known}; for anything else, use: teenshark check -- COMMAND"
  ko: "지원하는 확장자(.%{known})가 아닙니다. 그 밖의 프로그램은 이렇게 채점하세요: teenshark check -- 명령"
check.too_large:
  en: the source is larger than %{n} MB
  ko: 소스 파일이 %{n}MB보다 큽니다
check.no_toolchain:
  en: "%{language} needs %{tool}, which is not on the PATH; install %{package}"
  ko: "%{language} 실행에 필요한 %{tool} 명령이 PATH에 없습니다. 설치하세요: %{package}"
gen.exists:
  en: "%{file} exists, so nothing was written; --force replaces it"
  ko: "%{file} 파일이 이미 있어 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요"
gen.wrote:
  en: Wrote %{n} tests to %{folder}.
  ko: "%{folder} 폴더에 테스트 %{n}개를 만들었습니다."
