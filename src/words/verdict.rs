//! How a program did.

messages! {
    accepted(): "accepted", "맞았습니다";
    wrong_answer(): "wrong answer", "틀렸습니다";
    runtime_error(): "runtime error", "런타임 에러";
    time_limit(): "time limit exceeded", "시간 초과";
    memory_limit(): "memory limit exceeded", "메모리 초과";
    output_limit(): "output limit exceeded", "출력 초과";
    compile_error(): "compile error", "컴파일 에러";
    build_stopped():
        "The compiler took too much time or memory, and was stopped.",
        "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다.";
    looks_like_cpp():
        "This looks like C++, but the file's name ends in .c. Rename it to end in .cpp.",
        "C++ 코드로 보이는데 확장자가 .c입니다. 확장자를 .cpp로 바꾸세요.";
    passed(n, ms):
        "Right on all {n} boards. The slowest run took {ms} ms.",
        "입력 {n}개를 모두 맞혔습니다. 가장 느린 실행은 {ms}ms였습니다.";
    passed_one(ms):
        "Right on your board, in {ms} ms.",
        "주어진 입력을 맞혔습니다. 실행 시간은 {ms}ms입니다.";

    on_this_board(n, what):
        "On this board the answer is {n}. {what}",
        "아래 입력의 정답은 {n}입니다. {what}";
    on_sample(sample, n, what):
        "On official sample {sample} the answer is {n}. {what}",
        "예제 {sample}번의 정답은 {n}입니다. {what}";
    beside_sample(sample, n, what):
        "Official sample {sample} fails too. On this other board the answer is {n}. {what}",
        "예제 {sample}번도 틀립니다. 아래는 또 다른 반례이고, 정답은 {n}입니다. {what}";
    simpler_than_sample(sample, n, what):
        "Official sample {sample} fails too, but this board is a simpler counterexample. Its answer is {n}. {what}",
        "예제 {sample}번도 틀리지만, 더 간단한 반례를 보여 드립니다. 아래 입력의 정답은 {n}입니다. {what}";
    answered(found):
        "Your program printed {found}.",
        "프로그램의 출력은 {found}입니다.";
    answered_among_more(found):
        "Your program answered {found}, among other output.",
        "프로그램의 답은 {found}이고, 답 외의 출력도 있습니다.";
    no_answer_found():
        "No answer could be told from the rest of your program's output.",
        "프로그램의 출력 중 어느 것이 답인지 알 수 없습니다.";
    no_answer():
        "Your program printed no answer.",
        "프로그램이 답을 출력하지 않았습니다.";
    out_of_time(n):
        "Your program was still running after {n} s of CPU time.",
        "CPU 시간 {n}초 안에 끝나지 않았습니다.";
    stalled(n):
        "Your program was still waiting after {n} s.",
        "{n}초가 지나도록 멈춘 채 끝나지 않았습니다.";
    out_of_memory(n):
        "Your program used more than {n} MB of memory.",
        "프로그램이 메모리를 {n}MB 넘게 썼습니다.";
    too_much_output(n):
        "Your program printed more than {n} MB.",
        "프로그램이 {n}MB 넘게 출력했습니다.";
    exit_code(code):
        "Your program ended with an error (exit code {code}).",
        "실행 중 오류로 종료되었습니다(종료 코드 {code}).";
    crashed(signal):
        "Your program crashed with {signal}.",
        "프로그램이 비정상 종료했습니다({signal}).";
    varies(other):
        "Its result varies: another run on the same board gave {other}. Look for a variable that is never set, an index out of range, a random number, or the order of a set.",
        "실행할 때마다 결과가 달라집니다. 같은 입력을 다시 실행한 결과는 {other}입니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수, 집합(set)의 순서에 기대는 코드가 있는지 확인하세요.";
    nothing(): "no answer", "출력 없음";
    replay(trace):
        "To see the right game, run `{trace}` and paste this board.",
        "올바른 진행 보기: `{trace}` 실행 후 위 입력을 붙여 넣으세요.";
    stream(stream):
        "Its {stream}",
        "프로그램의 {stream}";
    stream_end(stream):
        "The end of its {stream}",
        "프로그램의 {stream} 끝부분";
    logic_is_right():
        "The logic is right: the answer was in the output on every board. But a judge rejects any other output. Remove the debug prints, or send them to stderr.",
        "풀이는 맞습니다. 모든 입력에서 출력 안에 정답이 있었습니다. 다만 답 외의 출력이 있으면 채점기는 틀렸다고 판정합니다. 디버그 출력을 지우거나 stderr로 보내세요.";
    file_is_missing():
        "That verdict is for a file that it reads, and that a judge does not have. With the board in that file:",
        "이 결과는 채점기에 없는 파일을 읽기 때문입니다. 입력을 그 파일로 주면 다음과 같습니다.";
    right_with_file():
        "The logic is right: with the board in a file, every answer was. But on a judge, which has no such file, it gets this verdict.",
        "풀이는 맞습니다. 입력을 파일로 주면 모든 답이 맞았습니다. 다만 채점기에는 그 파일이 없어 이 결과를 받습니다.";
    unsynced(line):
        "Line {line} lets `cout` and `printf` overtake each other, so when you run it the answer may be buried in the rest.",
        "{line}번째 줄 때문에 `cout`과 `printf`의 출력 순서가 섞여, 직접 실행하면 답이 다른 출력 사이에 묻힐 수 있습니다.";

    before_submitting():
        "Change this before you submit",
        "제출하기 전에 고칠 곳";
    reads_file(file):
        "It fails without {file}. A judge gives the board on stdin only.",
        "{file} 파일이 없으면 실패합니다. 채점기는 표준 입력으로만 입력을 줍니다.";
    own_header(file):
        "A judge takes one file, and will not have {file}.",
        "채점기에는 파일을 하나만 제출하므로 {file} 파일이 없습니다.";
    microsoft_function(name, standard):
        "Only Visual Studio has `{name}`. Use `{standard}`.",
        "`{name}` 함수는 Visual Studio에만 있습니다. `{standard}` 함수로 바꾸세요.";
    package():
        "Remove the `package` line.",
        "`package` 줄을 지우세요.";
    class_name(name):
        "The class must be named `Main`, not `{name}`.",
        "클래스 이름을 `{name}`에서 `Main`으로 바꾸세요.";
    undefined_behaviour(what):
        "This is undefined behaviour, which may fail on a judge: {what}",
        "정의되지 않은 동작이라 채점기에서는 틀릴 수 있습니다: {what}";
}
