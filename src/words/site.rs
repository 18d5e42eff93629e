//! What only the site says.

labels! { SiteLabels:
    tagline:
        "Teenage Shark (청소년 상어, 술래잡기 체스): see the game, find your bug",
        "청소년 상어 · 술래잡기 체스 시뮬레이터와 디버거";
    names:
        "This is Baekjoon’s 19236, 청소년 상어 (Teenage Shark), and Codetree’s 술래잡기 체스.",
        "백준 19236번 청소년 상어와 코드트리의 술래잡기 체스는 같은 문제입니다.";
    other_language: "한국어", "English";
    see_game: "See a game", "진행 보기";
    check_solution: "Check a solution", "풀이 채점";
    compare_log: "Debug log", "디버그 출력";
    footer:
        "Everything runs in this browser. Your code is not sent anywhere.",
        "모든 계산은 이 브라우저 안에서 합니다. 코드는 어디로도 전송되지 않습니다.";
    licences: "Licences", "라이선스";

    typed_boards: "Boards you typed", "직접 넣은 입력";
    earlier_drafts: "Earlier drafts", "이전 코드";
    earlier_logs: "Earlier logs", "이전 출력";
    bring_back: "Bring back", "되살리기";
    delete: "Delete", "삭제";
    confirm_delete: "Delete this for good?", "삭제하면 되살릴 수 없습니다. 삭제할까요?";
    not_text:
        "That is not a text file, so it was not opened.",
        "텍스트 파일이 아니어서 열지 않았습니다.";
    empty_file: "That file is empty, so it was not opened.", "빈 파일이어서 열지 않았습니다.";

    rules: "The rules", "규칙";
    rule_bite:
        "The shark enters (0,0), eats the fish there, and takes its direction.",
        "상어가 (0,0)에 들어가 그 칸의 물고기를 먹고, 그 물고기의 방향을 갖습니다.";
    rule_fish:
        "From the lowest number up, each fish moves one cell, swapping with any fish there. It turns 45° counter-clockwise while the wall or the shark is in its way.",
        "번호가 작은 물고기부터 한 칸씩 이동하고, 그 칸에 물고기가 있으면 자리를 바꿉니다. 벽이나 상어에 막히면 45도씩 반시계 방향으로 회전합니다.";
    rule_shark:
        "The shark then eats any one fish in its direction, and the fish move again. With none there, it goes home.",
        "상어가 자기 방향에 있는 물고기 하나를 먹으면 물고기가 다시 이동합니다. 먹을 물고기가 없으면 집으로 갑니다.";
    rule_answer:
        "The answer is the largest sum of numbers that it can eat.",
        "상어가 먹을 수 있는 물고기 번호 합의 최댓값이 정답입니다.";
    board: "Board", "입력";
    board_hint:
        "Four rows of “number direction” pairs. Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗.",
        "한 줄에 “번호 방향” 4쌍씩 4줄입니다. 방향 1~8은 ↑ ↖ ← ↙ ↓ ↘ → ↗입니다.";
    sample: "Sample", "예제";
    random: "Random", "무작위";
    deep: "Long game", "긴 게임";
    copy_link: "Copy link", "링크 복사";
    mend_board: "Mend the board first.", "먼저 입력의 오류를 고치세요.";
    run_here: "Run my code on it", "내 풀이로 실행";
    see_this_game: "See its game", "진행 보기";
    show_place: "Show me", "위치 보기";
    which_board: "Board in the text", "볼 입력";
    bad_route:
        "This link’s route cannot be played on its board. The best route is shown.",
        "링크의 경로는 이 입력에서 불가능해서 최적 경로를 보여 줍니다.";

    source: "Your solution", "내 풀이";
    source_hint: "Paste your solution, or drop its file.", "풀이를 붙여 넣거나 끌어다 놓으세요.";
    language: "Language", "언어";
    boards: "Boards to check on", "채점할 입력";
    test_boards: "On 200 test boards", "테스트 입력 200개";
    own_board: "On my own board", "내가 넣은 입력";
    open_file: "Open a file", "파일 열기";
    example: "Try an example", "예시 보기";
    check: "Check", "채점";
    stop: "Stop", "중단";
    retry: "Try again", "다시 시도";
    intro:
        "Your program is run on 200 boards. If it fails, you get the simplest failing board and the line at which it first goes wrong. You need not add prints.",
        "입력 200개로 채점합니다. 틀리면 가장 간단한 반례와 처음 틀린 줄을 보여 줍니다. 디버그 출력은 넣지 않아도 됩니다.";
    downloading: "Downloading, on first use only", "처음 한 번만 내려받습니다";
    starting: "Starting", "준비 중";
    compiling: "Compiling", "컴파일 중";
    running: "Running", "실행 중";
    stopped: "The check was stopped.", "채점을 중단했습니다.";
    download_failed:
        "A part of teenshark could not be downloaded or started. Check the connection.",
        "필요한 파일을 내려받거나 실행하지 못했습니다. 인터넷 연결을 확인하세요.";
    check_failed: "teenshark could not finish this check:", "채점을 끝내지 못했습니다:";
    edited:
        "You have edited the code since this check.",
        "이 결과가 나온 뒤에 코드를 고쳤습니다.";
    other_board:
        "You have changed the board since this check.",
        "이 결과가 나온 뒤에 입력을 바꿨습니다.";
    now_right: "Right since your last check:", "지난 채점 뒤에 새로 맞은 부분:";
    not_saved:
        "This browser has no room to save this text, so a reload will lose it.",
        "이 브라우저에 저장할 공간이 없어, 새로 고치면 사라집니다.";
    too_large: "This is larger than 1 MB, which no solution is.", "1MB가 넘는 파일은 열 수 없습니다.";
    needs_command:
        "This language cannot run in a browser, but there are two other ways to find a bug.",
        "이 언어는 브라우저에서 실행할 수 없습니다. 대신 두 가지 방법이 있습니다.";
    unsupported:
        "The browser cannot run this program as a judge would, so there is no verdict. The program may well be right. This is what stopped it:",
        "브라우저에서는 이 프로그램을 채점기처럼 실행할 수 없어 판정하지 않았습니다. 맞는 풀이일 수도 있습니다. 걸린 부분은 다음과 같습니다:";
    by_log: "With nothing to install", "설치 없이 찾기";
    by_log_hint:
        "Run your program as you always do, print its grid as it goes, and paste that under “Debug log”. It finds the first wrong board.",
        "평소처럼 프로그램을 실행하면서 중간 격자를 출력하고 “디버그 출력” 탭에 붙여 넣으면, 처음 틀린 격자를 찾아 줍니다.";
    by_command: "With the teenshark command, on your computer", "내 컴퓨터에서 teenshark 명령으로 채점하기";
    need_jdk:
        "You need a JDK, with `javac` on the PATH:",
        "JDK가 있어야 하고, 터미널에서 `javac`가 실행되어야 합니다:";
    need_toolchain:
        "You need your language’s compiler or interpreter on the PATH.",
        "쓰는 언어의 컴파일러나 인터프리터가 터미널에서 실행되어야 합니다.";
    need_rust:
        "To build teenshark you need Rust 1.100 or later and a C compiler (GCC, Xcode’s command line tools, or Visual Studio’s C++ tools):",
        "teenshark를 빌드하려면 Rust 1.100 이상과 C 컴파일러(GCC, Xcode 명령줄 도구 또는 Visual Studio C++ 도구)가 필요합니다:";
    get_release:
        "Download the archive for your system, and unpack it:",
        "운영체제에 맞는 압축 파일을 내려받아 풉니다:";
    latest_release: "the latest release", "최신 릴리스";
    get_source: "Download teenshark’s source:", "teenshark 소스를 내려받습니다:";
    save_code: "Save your code in the same folder:", "같은 폴더에 내 코드를 저장합니다:";
    run_there: "Open a terminal in that folder, and run:", "그 폴더에서 터미널을 열고 실행합니다:";
    or_build: "If there is none for your system", "맞는 파일이 없다면";
    built_as_c: "Built as C.", "C로 컴파일했습니다.";
    built_as_cpp: "Built as C++.", "C++로 컴파일했습니다.";
    clang_note:
        "The compiler is Clang for WebAssembly. An index out of range or a variable that is never set may act otherwise on a judge.",
        "컴파일러는 WebAssembly용 Clang입니다. 범위를 벗어난 인덱스나 초기화하지 않은 변수가 있으면 채점기와 결과가 다를 수 있습니다.";

    log: "What your program printed", "프로그램의 출력";
    log_hint:
        "In any language: run your program on the board, print its grid as it goes, and paste the output here.",
        "어떤 언어든 됩니다. 이 입력으로 프로그램을 실행하면서 중간 격자를 출력하고, 그 내용을 붙여 넣으세요.";
    log_too_large: "This log is larger than 16 MB. Print less, or use a smaller game.", "출력이 16MB를 넘습니다. 출력을 줄이거나 더 간단한 입력을 쓰세요.";
    compare: "Find the first wrong board", "처음 틀린 격자 찾기";
}

messages! {
    no_printed_board():
        "No printed board was found. Print the fish numbers, four to a line.",
        "출력된 격자를 찾지 못했습니다. 물고기 번호를 한 줄에 4개씩 출력하세요.";
    choose_cpp():
        "This looks like C++, but it was built as C. Choose C++ in the list above the code.",
        "C++ 코드로 보이는데 C로 컴파일했습니다. 코드 위의 언어 목록에서 C++를 고르세요.";
    print_boards():
        "Print the grid after each round and check again, or paste such prints under “Debug log”: it finds the first wrong one.",
        "물고기가 이동할 때마다 격자를 출력해서 다시 채점하거나 그 출력을 “디버그 출력” 탭에 붙여 넣으면, 처음 틀린 곳을 찾아 줍니다.";
    the_log():
        "Debug log",
        "디버그 출력";
}
