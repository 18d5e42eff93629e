//! Why text is not boards.

messages! {
    empty():
        "the input has no board; a board is 4 lines of 4 “number direction” pairs",
        "입력이 비어 있습니다. 한 줄에 “번호 방향” 4쌍씩, 4줄이 필요합니다";
    binary():
        "this is binary data, not text; save the whole file as plain text in one encoding (UTF-8)",
        "텍스트가 아닌 바이너리 데이터입니다. 파일 전체를 일반 텍스트(UTF-8)로 저장하세요";
    not_a_number(text):
        "“{text}” is not a number; a board has only the digits 0 to 9, and arrows",
        "숫자가 아닌 글자가 있습니다: “{text}”";
    negative(text):
        "{text} is negative; fish are 1 to 16 and directions 1 to 8",
        "음수는 쓸 수 없습니다: {text} (물고기는 1~16, 방향은 1~8)";
    decimal(text):
        "{text} is a decimal; fish and directions are whole numbers",
        "소수는 쓸 수 없습니다: {text} (물고기 번호와 방향은 정수)";
    huge(text):
        "{text} is too large; fish are 1 to 16 and directions 1 to 8",
        "수가 너무 큽니다: {text} (물고기는 1~16, 방향은 1~8)";
    fish(n):
        "fish {n} is out of range; fish are numbered 1 to 16",
        "물고기 번호가 범위를 벗어났습니다: {n} (1~16이어야 합니다)";
    direction(n):
        "direction {n} is out of range; directions are 1 to 8",
        "방향이 범위를 벗어났습니다: {n} (1~8이어야 합니다)";
    zero_based():
        "direction 0 is out of range; directions are 1 to 8, and these look 0-based, so add 1 to each",
        "방향이 범위를 벗어났습니다: 0 (1~8이어야 합니다). 0부터 센 것 같으니 모든 방향에 1을 더하세요";
    twice(n, missing):
        "fish {n} appears twice, and fish {missing} is missing",
        "{n}번 물고기가 두 번 나오고, {missing}번 물고기가 없습니다";
    row_length(n):
        "this row has {n} numbers; a row has 8",
        "이 줄에는 수가 {n}개 있습니다. 한 줄에 8개여야 합니다";
    incomplete(n):
        "the board is incomplete; it ends after {n} of its 32 numbers",
        "입력이 도중에 끝났습니다. 수 32개 중 {n}개만 있습니다";
    leading(n):
        "{n} stands alone before the board; if it is a test count, remove it, as this problem has none",
        "첫 줄에 수가 하나만 있습니다: {n}. 테스트 케이스 개수라면 지우세요. 이 문제의 입력에는 없습니다";
    trailing(n):
        "{n} stands alone after a board; if it is the expected answer, remove it",
        "입력 뒤에 수가 하나 남았습니다: {n}. 예제 출력(정답)을 함께 붙여 넣었다면 지우세요";
}
