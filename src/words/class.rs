//! The table of many programs.

use super::locale::Text;

pub const COLUMNS: [Text; 7] = [
    Text("File", "파일"),
    Text("Verdict", "결과"),
    Text("Progress", "진행 상황"),
    Text("Cause", "원인"),
    Text("Details", "설명"),
    Text("Line", "줄"),
    Text("Same as", "같은 파일"),
];

messages! {
    not_judged(): "not judged", "채점 못 함";
    not_found(): "not found", "찾지 못함";
    debug_prints(): "debug prints", "디버그 출력이 남음";
    reads_file(): "reads a file, not stdin", "표준 입력 대신 파일을 읽음";
    remark(): "change before submitting", "제출 전에 고칠 곳 있음";
    accepted(accepted, all): "Accepted: {accepted} of {all}", "{all}개 중 {accepted}개가 맞았습니다";
    not_reached(left, all):
        "{left} of {all} files were not reached.",
        "파일 {all}개 중 {left}개는 채점하지 못했습니다.";

    empty_folder(): "no files in it", "안에 파일이 없습니다";
    not_a_file(): "not a regular file", "일반 파일이 아닙니다";
    link_loop(): "a link to a folder that it is in", "자신이 들어 있는 폴더를 가리키는 링크입니다";
    other_kind(extension): ".{extension} files cannot be judged", ".{extension} 파일은 채점할 수 없습니다";
    no_extension(): "no extension tells its language", "확장자가 없어 언어를 알 수 없습니다";
    misnamed(language, extension):
        "looks like {language}; rename it to end in .{extension}",
        "{language} 코드로 보입니다. 확장자를 바꾸세요(.{extension})";
    zip_unreadable(error): "cannot be unpacked: {error}", "압축을 풀 수 없습니다: {error}";
    zip_too_large(n):
        "with it, the zips unpack to more than {n} MB",
        "이 파일까지 압축을 풀면 {n}MB가 넘습니다";
    zip_too_deep(n): "a zip within {n} others", "zip {n}겹 안에 든 zip입니다";
    zip_name_twice(): "a second file of this name in its zip", "zip 안에 같은 이름의 파일이 또 있습니다";

    attachments(): "Not counted as submissions", "제출물로 세지 않은 파일";
    board(): "a board", "입력 파일";
    by_product(): "left by a compiler or an IDE", "컴파일러나 IDE가 만든 파일";
    part_of(main): "judged as part of {main}", "{main}의 일부로 채점";
    unused_by(main): "has no main, and {main} does not use it", "main이 없고 {main}에서 쓰지 않음";

    more(check):
        "`{check} FILE` shows one program's report.",
        "파일 하나의 자세한 결과는 `{check} 파일`로 볼 수 있습니다.";
}
