input-label-help = 도움말
input-at-line = { $line }번째 줄: { $cause }
input-at-column = { $line }번째 줄 { $column }번째 글자: { $cause }

input-note-count = 맨 위에 적힌 케이스 수는 { $said }개지만 실제로는 { $found }개입니다. 모두 읽습니다
input-note-skipped = 케이스일 수도 있는 부분을 건너뛰었습니다 ({ $cause })
input-note-skipped-from = { $line }번째 줄부터 케이스일 수도 있는 부분을 건너뛰었습니다 ({ $cause })
input-note-unused = { $count ->
        [1] { $first }번째
       *[other] { $first }~{ $last }번째
    } 줄의 값은 사용하지 않았습니다. 케이스의 일부라면 첫 줄을 확인하세요
input-note-unread = { $line }번째 줄의 `{ $word }` 부분은 읽지 않았습니다. 값은 정수 하나로 적으세요
input-note-broken = { $count ->
        [1] { $number }번 케이스는 오류가 있어 제외했습니다
       *[other] { $number }번 등 케이스 { $count }개는 오류가 있어 제외했습니다
    } ({ $cause })
input-note-unsure-row = { $line }번째 줄을 격자의 마지막 행으로 읽었습니다. 이 줄이 정답이라면 행이 하나 빠진 것입니다
input-note-other = --puzzle { $puzzle } 옵션에 따라 다른 문제의 케이스 { $count }개를 제외했습니다

input-missing = 파일이 없습니다
advice-input-missing = 읽을 수 있는 텍스트 파일의 경로를 지정하세요. 표준 입력은 - 입니다

input-folder = 파일이 아니라 폴더입니다
advice-input-folder = { advice-input-missing }

input-denied = 파일을 읽을 권한이 없습니다
advice-input-denied = { advice-input-missing }

input-unreadable = 파일을 읽을 수 없습니다: { $cause }
advice-input-unreadable = { advice-input-missing }

input-too-large = 입력이 { $max } MiB 제한을 넘습니다
advice-input-too-large = 필요한 케이스만 다른 파일에 복사하세요

input-too-many-headers = 케이스의 첫 줄처럼 보이지만 케이스가 아닌 줄이 { $max }개를 넘습니다
advice-input-too-many-headers = { advice-input-too-large }

input-too-many-cases = 케이스가 { $max }개를 넘습니다
advice-input-too-many-cases = { advice-input-too-large }

input-binary = 텍스트가 아닌 바이너리 파일입니다
advice-input-binary = UTF-8, UTF-16, CP949 중 하나의 일반 텍스트로 저장하세요

input-empty = 파일이 비어 있습니다
advice-input-empty = 케이스는 수 3개로 된 첫 줄과 그 아래의 격자로 이루어집니다:

input-no-puzzle = 문제의 입력을 찾지 못했습니다
advice-input-no-puzzle = { advice-input-empty }

input-header-length = 케이스의 첫 줄에는 수가 3개 있어야 하는데 { $found }개입니다
advice-input-header-length = 첫 줄에는 N M { $third } 순서로 적으세요

input-no-header = 이 격자에는 케이스의 첫 줄이 없습니다
advice-input-no-header = 케이스의 맨 위에 `{ $rows } { $cols } { $third }` 줄을 추가하세요

input-two-headers = 케이스의 첫 줄이 두 개입니다: `{ $real }`, 주석 속의 `{ $commented }`
advice-input-two-headers = 둘 중 하나를 지우세요

input-dot-thousands = 점이 천 단위 구분인지 소수점인지 알 수 없습니다: `{ $word }`
advice-input-dot-thousands = { advice-input-not-a-number }

input-long-row = 이 행의 길이가 앞의 빈 줄을 포함해 { $max } KiB 제한을 넘습니다
advice-input-long-row = 한 줄에 한 행씩 적고 불필요한 공백을 지우세요

input-not-a-number = 수가 아닌 값이 있습니다: `{ $word }`
advice-input-not-a-number = 정수를 숫자로만 적고 공백으로 구분하세요

input-negative = { $what } 값은 음수일 수 없습니다: { $word }
advice-input-negative = 문제의 제한은 { $low }~{ $high }입니다

input-out-of-range = { $what } 값이 허용 범위({ $min }~{ $max })를 벗어납니다: { $word }
advice-input-out-of-range = { advice-input-negative }

input-row-numbers = M = { $expected }인데 이 행에는 수가 { $found }개 있습니다
advice-input-row-numbers = 모든 행을 { $expected }칸으로 맞추거나 M을 고치세요

input-row-cells = M = { $expected }인데 이 행은 { $found }칸입니다
advice-input-row-cells = { advice-input-row-numbers }

input-cell-count = N × M = { $expected }인데 격자에는 수가 { $found }개 있습니다
advice-input-cell-count = 첫 줄과 각 행을 한 줄에 하나씩 적으세요

input-shared-line = 같은 줄에서 다음 케이스가 시작됩니다
advice-input-shared-line = { advice-input-cell-count }

input-no-board = 이 줄 아래에 격자가 없습니다
advice-input-no-board = 첫 줄 바로 아래에 케이스의 나머지를 적으세요

input-interrupted = 케이스의 첫 줄과 격자 사이에 다른 글이 있습니다
advice-input-interrupted = { advice-input-no-board }

input-missing-rows = N = { $expected }인데 격자가 { $found }행에서 끝납니다
advice-input-missing-rows = 빠진 행을 채우거나 첫 줄을 N = { $found }에 맞게 고치세요

input-extra-row = N = { $expected }인데 { $row }번째 행이 있습니다
advice-input-extra-row = 이 행을 지우거나 N을 고치세요. 입력의 일부가 아니라면 위에 빈 줄을 넣으세요

input-swapped = 격자는 { $rows }행 { $cols }열입니다. N과 M이 바뀐 것 같습니다
advice-input-swapped = N은 행, M은 열의 수입니다. 첫 줄을 { $rows } { $cols } 순서로 고치세요

input-symbol = 격자에 쓸 수 없는 문자입니다: `{ $word }`
advice-input-symbol = 칸은 다음 문자로만 적으세요: { $allowed }

input-split-row = 행 중간에 공백이 있습니다
advice-input-split-row = 칸 사이에 공백을 모두 넣거나 모두 빼세요

input-unsure = 케이스인지, 우연히 모양이 맞는 수들인지 알 수 없습니다
advice-input-unsure = 케이스가 맞다면 별도의 파일에 옮기고 첫 줄에는 수 3개만 적으세요

input-ambiguous = 두 문제({ $one }, { $other })의 입력으로 모두 읽힙니다
advice-input-ambiguous = --puzzle { $first } 또는 --puzzle { $second }으로 지정하세요

input-other-puzzle = --puzzle { $puzzle } 옵션을 주었지만 다른 문제의 입력입니다
advice-input-other-puzzle = --puzzle 옵션을 빼거나 그 문제의 입력을 지정하세요
