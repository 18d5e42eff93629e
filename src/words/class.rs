//! The table of many programs.

messages! {
    file(): "File", "파일";
    verdict(): "Verdict", "결과";
    cause(): "Cause", "원인";
    line(): "Line", "줄";
    not_judged(): "not judged", "채점 못 함";
    not_found(): "not found", "찾지 못함";
    debug_prints(): "debug prints", "디버그 출력이 남음";
    remark(): "change before submitting", "제출 전에 고칠 곳 있음";
    accepted(accepted, all): "Accepted: {accepted} of {all}", "{all}개 중 {accepted}개가 맞았습니다";
    more(check):
        "`{check} FILE` shows one program's report.",
        "파일 하나의 자세한 결과는 `{check} 파일`로 볼 수 있습니다.";
}
