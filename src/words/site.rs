//! What only the site says.

labels! { SiteLabels:
    tagline: "Baekjoon 19236: see the game, find your bug", "백준 19236번 시뮬레이터와 디버거";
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
    show_place: "Show me", "위치 보기";
    which_board: "Board in the text", "볼 입력";
    bad_route:
        "This link’s route cannot be played on its board. The best route is shown.",
        "링크의 경로는 이 입력에서 불가능해서 최적 경로를 보여 줍니다.";

    source: "Your solution", "내 풀이";
    source_hint: "Paste your solution, or drop its file.", "풀이를 붙여 넣거나 끌어다 놓으세요.";
    language: "Language", "언어";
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
    not_saved:
        "This browser has no room to save this text, so a reload will lose it.",
        "이 브라우저에 저장할 공간이 없어, 새로 고치면 사라집니다.";
    too_large: "This is larger than 1 MB, which no solution is.", "1MB가 넘는 파일은 열 수 없습니다.";
    needs_command:
        "This language cannot run in a browser. The teenshark command checks it on your computer.",
        "이 언어는 브라우저에서 실행할 수 없습니다. 컴퓨터에 teenshark 명령을 설치해서 채점하세요.";
    unsupported:
        "The browser cannot run this program as a judge would, so there is no verdict. The program may well be right. This is what stopped it:",
        "브라우저에서는 이 프로그램을 채점기처럼 실행할 수 없어 판정하지 않았습니다. 맞는 풀이일 수도 있습니다. 걸린 부분은 다음과 같습니다:";
    get_command:
        "To get the teenshark command, install Rust from rustup.rs, download teenshark’s source, and run this in its folder:",
        "teenshark 명령을 쓰려면 rustup.rs에서 Rust를 설치하고 teenshark 소스를 내려받은 뒤, 그 폴더에서 실행하세요.";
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
    the_log():
        "Debug log",
        "디버그 출력";
}
