//! What only the command says: prompts, and errors of use.

messages! {
    error():
        "error",
        "오류";
    file_missing():
        "no such file or folder",
        "파일이나 폴더가 없습니다";
    file_folder():
        "this is a folder, not a file",
        "파일이 아니라 폴더입니다";
    file_denied():
        "permission denied",
        "권한이 없습니다";
    file_empty():
        "the file is empty",
        "빈 파일입니다";
    paste_boards(key):
        "Paste a board: 4 lines of 4 “number direction” pairs. {key} ends the input.",
        "입력을 붙여 넣으세요. 한 줄에 “번호 방향” 4쌍씩, 4줄입니다. 끝내려면 {key} 키를 누르세요.";
    paste_board():
        "Paste a board: 4 lines of 4 “number direction” pairs.",
        "입력을 붙여 넣으세요. 한 줄에 “번호 방향” 4쌍씩, 4줄입니다.";
    is_source(file, check, word):
        "{file} is a program, not a board; to judge it, use: {check} {word}",
        "{file}: 입력이 아니라 소스 파일입니다. 채점하려면: {check} {word}";
    similar_command(word, command):
        "{word} is neither a file nor a command; did you mean `{command}`?",
        "{word}: 그런 파일이나 명령이 없습니다. `{command}` 명령을 찾으시나요?";
    not_a_page(file):
        "{file} exists and is no page of teenshark's, so it is left alone; --html takes the name of the page to write",
        "{file}: teenshark가 만든 페이지가 아니라서 덮어쓰지 않습니다. --html 뒤에는 새로 만들 페이지의 이름을 쓰세요";
    not_a_sheet(file):
        "{file} exists and is not as teenshark wrote it, so it is left alone; --csv takes the name of the sheet to write",
        "{file}: teenshark가 만든 그대로의 표가 아니라서 덮어쓰지 않습니다. --csv 뒤에는 새로 만들 파일의 이름을 쓰세요";
    not_a_folder(file):
        "{file} is a file; for a class, --html takes the folder to write the pages in",
        "{file}: 폴더가 아닙니다. 여러 파일을 채점할 때는 --html 뒤에 페이지를 담을 폴더의 이름을 쓰세요";
    wrote_sheet(file): "Wrote {file}.", "{file} 파일을 만들었습니다.";
    save_exists(file):
        "{file} exists, so it is left alone; remove it, or give --save another name",
        "{file} 파일이 이미 있어 덮어쓰지 않습니다. 파일을 지우거나 --save에 다른 이름을 쓰세요";
    saved(file):
        "Wrote the board to {file}.",
        "반례를 {file} 파일에 저장했습니다.";
    nothing_saved():
        "Nothing was saved, as there is no failing board.",
        "반례가 없어 저장하지 않았습니다.";
    too_many_boards(file, n):
        "{file} holds more than {n} boards",
        "{file}에 입력이 {n}개보다 많습니다";
    no_printed_board(file, compare):
        "{file}: no printed board found. Print the fish numbers, four to a line:\n\n  \
         C++     for (auto& row : grid) {{ for (int n : row) cout << n << ' '; cout << '\\n'; }}\n  \
         Python  for row in grid: print(row)\n  \
         Java    for (int[] row : grid) System.out.println(Arrays.toString(row));\n\n\
         Then run: cat BOARD_FILE | PROGRAM | {compare} BOARD_FILE",
        "{file}: 출력된 격자를 찾지 못했습니다. 물고기 번호를 한 줄에 4개씩 출력하세요.\n\n  \
         C++     for (auto& row : grid) {{ for (int n : row) cout << n << ' '; cout << '\\n'; }}\n  \
         Python  for row in grid: print(row)\n  \
         Java    for (int[] row : grid) System.out.println(Arrays.toString(row));\n\n\
         그다음 실행하세요: cat 입력파일 | 프로그램 | {compare} 입력파일";
    paste_log(key):
        "Paste your program's output. {key} ends it.",
        "프로그램의 출력을 붙여 넣으세요. 끝내려면 {key} 키를 누르세요.";
    pick(file, n):
        "{file} ends at board {n}; choose one with --board N, from 1 to {n}",
        "{file}에는 입력이 {n}개 있습니다. --board N(1~{n})으로 하나를 고르세요";
    route_first(fish, possible):
        "--route cannot start with {fish}: it includes the first bite, which is always fish {possible}",
        "--route를 {fish}번으로 시작할 수 없습니다. 처음 먹는 물고기는 항상 {possible}번입니다";
    route_impossible(bite, fish, possible):
        "bite {bite} cannot be fish {fish}; the shark can reach only: {possible}",
        "{bite}번째로 {fish}번 물고기를 먹을 수 없습니다. 먹을 수 있는 물고기: {possible}";
    route_over(bite, fish):
        "bite {bite} cannot be fish {fish}; the game is over by then, with no fish in reach",
        "{bite}번째로 {fish}번 물고기를 먹을 수 없습니다. 그 전에 상어가 집으로 갑니다";
    write_failed(reason):
        "cannot write the output: {reason}",
        "출력을 쓸 수 없습니다: {reason}";
    wrote_page(file):
        "Wrote {file}. Open it in a browser.",
        "{file} 파일을 만들었습니다. 브라우저로 여세요.";
    gen_exists(file):
        "{file} exists, so nothing was written; --force replaces it",
        "{file} 파일이 이미 있어 아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이세요";
    gen_wrote(n, folder):
        "Wrote {n} tests to {folder}.",
        "{folder} 폴더에 테스트 {n}개를 만들었습니다.";
    no_sources(folders):
        "there is no source file in {folders}",
        "{folders}에 채점할 소스 파일이 없습니다";
    too_many_sources(n):
        "there are more than {n} source files; name a smaller folder",
        "소스 파일이 {n}개보다 많습니다. 더 작은 폴더를 지정하세요";
    too_many_files(n):
        "there are more than {n} files; name a smaller folder",
        "파일이 {n}개보다 많습니다. 더 작은 폴더를 지정하세요";
    one_source_only():
        "--save takes one source at a time, and no --csv",
        "--save는 --csv 없이 소스 파일 하나를 채점할 때만 쓸 수 있습니다";
    same_input():
        "the board and the log must be two different inputs",
        "입력 파일과 디버그 출력은 서로 다른 파일이어야 합니다";
    building():
        "compiling",
        "컴파일 중";
    no_page():
        "No page was written, as there is no failing board to show.",
        "보여 줄 반례가 없어 페이지를 만들지 않았습니다.";
    interrupted():
        "Interrupted.",
        "중단했습니다.";
    unknown_language(file, known, check):
        "{file}: the name does not end in .{known}; for anything else, use: {check} -- COMMAND",
        "{file}: 지원하는 확장자(.{known})가 아닙니다. 그 밖의 프로그램은 이렇게 채점하세요: {check} -- 명령";
    too_large(file, n):
        "{file}: the source is larger than {n} MB",
        "{file}: 소스 파일이 {n}MB보다 큽니다";
    tool_failed(tool, said):
        "{tool} failed for a reason that is not in the source, so there is no verdict: {said}",
        "소스와 무관한 이유로 {tool} 실행에 실패해 채점하지 못했습니다: {said}";
    panicked(what):
        "A bug in teenshark, worth reporting: {what}",
        "teenshark의 버그입니다. 제보해 주세요: {what}";
    own_fault():
        "stopped by a bug in teenshark",
        "teenshark의 버그로 중단했습니다";
    no_toolchain(language, tool, package):
        "{language} needs {tool}, which is not on the PATH; install {package}",
        "{language} 실행에 필요한 {tool} 명령이 PATH에 없습니다. 설치하세요: {package}";
}
