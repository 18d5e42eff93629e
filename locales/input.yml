_version: 2
error:
  en: error
  ko: 오류
file.missing:
  en: no such file or folder
  ko: 파일이나 폴더가 없습니다
file.folder:
  en: this is a folder, not a file
  ko: 파일이 아니라 폴더입니다
file.denied:
  en: permission denied
  ko: 권한이 없습니다
output.failed:
  en: "cannot write the output: %{reason}"
  ko: "출력을 쓸 수 없습니다: %{reason}"
input.paste:
  en: "Paste a board: 4 lines of 4 “number direction” pairs. %{key} ends the input."
  ko: "입력을 붙여 넣으세요. 한 줄에 “번호 방향” 4쌍씩, 4줄입니다. 끝내려면 %{key}."
input.empty:
  en: the input has no board; a board is 4 lines of 4 “number direction” pairs
  ko: 입력이 비어 있습니다. 한 줄에 “번호 방향” 4쌍씩, 4줄이 필요합니다
input.binary:
  en: this is binary data, not text; save the board as plain text (UTF-8)
  ko: 텍스트가 아닌 바이너리 데이터입니다. 일반 텍스트(UTF-8)로 저장하세요
input.not_a_number:
  en: “%{text}” is not a number; a board has only the digits 0 to 9
  ko: "숫자가 아닌 글자가 있습니다: “%{text}”"
input.negative:
  en: "%{text} is negative; fish are 1 to 16 and directions 1 to 8"
  ko: "음수는 쓸 수 없습니다: %{text} (물고기는 1~16, 방향은 1~8)"
input.decimal:
  en: "%{text} is a decimal; fish and directions are whole numbers"
  ko: "소수는 쓸 수 없습니다: %{text} (물고기 번호와 방향은 정수)"
input.huge:
  en: "%{text} is too large; fish are 1 to 16 and directions 1 to 8"
  ko: "수가 너무 큽니다: %{text} (물고기는 1~16, 방향은 1~8)"
input.fish:
  en: fish %{n} is out of range; fish are numbered 1 to 16
  ko: "물고기 번호가 범위를 벗어났습니다: %{n} (1~16이어야 합니다)"
input.direction:
  en: direction %{n} is out of range; directions are 1 to 8
  ko: "방향이 범위를 벗어났습니다: %{n} (1~8이어야 합니다)"
input.zero_based:
  en: direction 0 is out of range; directions are 1 to 8, and these look 0-based, so add 1 to each
  ko: "방향이 범위를 벗어났습니다: 0 (1~8이어야 합니다). 0부터 센 것 같으니 모든 방향에 1을 더하세요"
input.twice:
  en: fish %{n} appears twice, and fish %{missing} is missing
  ko: "%{n}번 물고기가 두 번 나오고, %{missing}번 물고기가 없습니다"
input.row_length:
  en: this row has %{n} numbers; a row has 8
  ko: 이 줄에는 수가 %{n}개 있습니다. 한 줄에 8개여야 합니다
input.incomplete:
  en: the board is incomplete; it ends after %{n} of its 32 numbers
  ko: 입력이 도중에 끝났습니다. 수 32개 중 %{n}개만 있습니다
input.leading:
  en: "%{n} stands alone before the board; if it is a test count, remove it, as this problem has none"
  ko: "첫 줄에 수가 하나만 있습니다: %{n}. 테스트 케이스 개수라면 지우세요. 이 문제의 입력에는 없습니다"
input.trailing:
  en: "%{n} stands alone after a board; if it is the expected answer, remove it"
  ko: "입력 뒤에 수가 하나 남았습니다: %{n}. 예제 출력(정답)을 함께 붙여 넣었다면 지우세요"
input.pick:
  en: "%{file} holds %{n} board(s); choose one with --board N, from 1 to %{n}"
  ko: "%{file}에는 입력이 %{n}개 있습니다. --board N(1~%{n})으로 하나를 고르세요"
output.is_input:
  en: "%{file} is an input; choose another name for the page"
  ko: "%{file}: 입력 파일을 덮어쓸 수 없습니다. 다른 이름을 쓰세요"
output.wrote:
  en: Wrote %{file}. Open it in a browser.
  ko: "%{file} 파일을 만들었습니다. 브라우저로 여세요."
