//! The command's help, and its errors in options.

messages! {
    usage(): "Usage", "사용법";
    commands(): "Commands", "명령";
    arguments(): "Arguments", "인자";
    options(): "Options", "옵션";
    examples(): "Examples", "예";
    help(): "Print help", "도움말을 보여 줍니다";
    help_command(): "Print this help, or a command's", "이 도움말이나 명령의 도움말을 보여 줍니다";
    version(): "Print the version", "버전을 보여 줍니다";
    json(): "Print one JSON object", "JSON 객체로 출력합니다";
    which_board(): "Which board, if there are several; the first is 1", "입력이 여러 개일 때 고를 번호(1부터)";

    teenshark():
        "Solve, trace and debug the Teenage Shark puzzle (Baekjoon 19236, 청소년 상어)",
        "청소년 상어(백준 19236번)의 정답을 구하고, 진행 과정을 보여 주고, 풀이에서 틀린 줄을 찾습니다";
    lang(): "The language of messages [default: the system's]", "메시지 언어 [기본값: 시스템 언어]";
    threads(): "Use at most N cores [default: all]", "코어를 N개까지만 씁니다 [기본값: 전부]";

    solve(): "Print each board's answer (the default)", "입력마다 정답을 출력합니다(명령을 생략했을 때)";
    solve_files():
        "Files with any number of boards; - is stdin, as is no file",
        "입력 파일. 한 파일에 여러 개를 넣어도 됩니다. -를 쓰거나 생략하면 표준 입력을 읽습니다";

    trace(): "Show the game, move by move", "진행 과정을 한 단계씩 보여 줍니다";
    trace_file(): "A file with a board; - is stdin, as is no file", "입력 파일. -를 쓰거나 생략하면 표준 입력을 읽습니다";
    trace_moves(): "Show every fish's move too", "물고기의 이동도 한 마리씩 보여 줍니다";
    trace_route():
        "Eat these fish, the first bite included; play on at best after them",
        "첫 물고기부터 이 순서대로 먹고, 그 뒤로는 최적 경로를 따릅니다";
    trace_tree(): "Print the whole search tree", "탐색 트리 전체를 출력합니다";
    trace_html(): "Write a page that replays the game", "진행 과정을 재생하는 웹 페이지를 만듭니다";

    check(): "Judge your solution, and say why it is wrong", "풀이를 채점하고, 틀린 줄과 이유를 알려 줍니다";
    check_warning():
        "The program runs with your rights. This is not a sandbox.",
        "프로그램은 사용자의 권한으로 실행되며, 샌드박스로 격리되지 않습니다.";
    check_sources():
        "A C, C++, Python, Java, JavaScript or Rust file. Several, a folder or a zip give a table",
        "C, C++, Python, Java, JavaScript, Rust 소스 파일. 여러 개나 폴더, zip을 주면 표로 정리합니다";
    check_command():
        "Or any command that reads a board and prints the answer",
        "소스 파일 대신 채점할 명령. 입력을 읽고 답을 출력해야 합니다";
    check_input():
        "Judge only the boards in this file, and watch the program even if it is right",
        "이 파일의 입력으로만 채점하고, 답이 맞아도 중간 과정을 살펴봅니다";
    check_runs(default): "How often to run a program that passes [default: {default}]", "채점에 쓸 입력의 수 [기본값: {default}]";
    check_seed():
        "Picks the hard boards that follow the fixed ones [default: 0]",
        "고정된 입력 다음에 쓸 어려운 입력의 시드 [기본값: 0]";
    check_time_limit():
        "CPU time for each run [default: 1; Java 3; Python and JavaScript 5]",
        "시간 제한(CPU 시간, 초) [기본값: 1, Java 3, Python과 JavaScript 5]";
    check_memory_limit():
        "Memory for each run [default: 512; Java, Python and JavaScript 1024]",
        "메모리 제한(MB) [기본값: 512, Java와 Python과 JavaScript 1024]";
    check_json(): "Print a JSON object for each source", "소스 파일마다 JSON 객체를 한 줄씩 출력합니다";
    check_html():
        "On a failure, write a page that steps through it. For a class, OUT is a folder with a page for each file",
        "틀리면 프로그램을 한 줄씩 따라가 보는 웹 페이지를 만듭니다. 파일이 여러 개면 OUT 폴더에 하나씩 만듭니다";
    check_csv(): "Write a sheet with a row for each file", "파일마다 한 줄씩 정리한 표를 CSV 파일로 저장합니다";
    check_save(): "On a failure, write its board to a new file", "틀리면 반례를 새 파일에 저장합니다";

    compare(): "Find the first wrong board in your debug prints", "디버그 출력에서 처음 틀린 격자를 찾습니다";
    compare_board(): "The board that the program was run on", "프로그램에 넣은 입력 파일";
    compare_log(): "What it printed; - is stdin, as is no file", "프로그램의 출력. -를 쓰거나 생략하면 표준 입력을 읽습니다";

    mistakes(): "List the mistakes that check can name, or explain one", "자주 하는 실수의 목록이나 설명을 보여 줍니다";
    mistakes_id(): "The mistake to explain", "설명을 볼 실수";

    generate(): "Print random boards, or write the test suite", "무작위 입력이나 채점용 테스트 파일을 만듭니다";
    generate_count(): "How many boards [default: 1]", "만들 입력의 수 [기본값: 1]";
    generate_seed():
        "Makes the boards the same on every run and platform [default: random]",
        "시드. 같으면 어디서나 같은 입력이 나옵니다 [기본값: 무작위]";
    generate_kind():
        "uniform: any board; live: the shark can leave (0,0); deep: 100 nodes or more [default: uniform]",
        "uniform: 아무 입력, live: 상어가 (0,0)을 떠날 수 있는 입력, deep: 탐색 노드가 100개 이상인 입력 [기본값: uniform]";
    generate_suite():
        "Write the samples and the curated boards there, as NAME.in and NAME.out",
        "예제와 채점용 입력을 이 폴더에 NAME.in, NAME.out 파일로 저장합니다";
    generate_force(): "Let --suite replace files", "--suite가 기존 파일을 덮어쓰게 합니다";

    completions(): "Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다";
    completions_shell(): "bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 중 하나";

    unknown_argument(argument): "unexpected argument '{argument}'", "알 수 없는 인자입니다: '{argument}'";
    bad_value(value, argument): "invalid value '{value}' for '{argument}'", "'{argument}'에 쓸 수 없는 값입니다: '{value}'";
    no_value(argument): "'{argument}' needs a value", "'{argument}'에 값이 필요합니다";
    missing(argument): "this is required: {argument}", "꼭 필요한 인자가 없습니다: {argument}";
    conflict(argument, other):
        "'{argument}' cannot be used with '{other}'",
        "함께 쓸 수 없는 인자입니다: '{argument}', '{other}'";
    repeated(argument): "'{argument}' is given more than once", "한 번만 쓸 수 있는 인자입니다: '{argument}'";
    bad_arguments(): "these arguments cannot be understood", "인자를 이해하지 못했습니다";
    possible(values): "Possible values: {values}", "쓸 수 있는 값: {values}";
    similar(word): "Did you mean '{word}'?", "비슷한 것: '{word}'";
    see_help(): "For more, add --help.", "자세한 사용법은 --help로 볼 수 있습니다.";
    whole_number(least, most): "expected a whole number from {least} to {most}", "{least}~{most} 사이의 정수여야 합니다";
    seconds(): "expected seconds, from 0.001 to 3600", "0.001~3600 사이의 수(초)여야 합니다";
}
