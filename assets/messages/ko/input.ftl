input-label-help = 도움말
input-at-line = { $line }번째 줄: { $cause }
input-at-column = { $line }번째 줄 { $column }번째 글자: { $cause }

input-missing = 파일이 없습니다
input-folder = 파일이 아니라 폴더입니다
input-denied = 파일을 읽을 권한이 없습니다
input-unreadable = 파일을 읽을 수 없습니다: { $cause }
input-too-large = 입력이 { $most } MiB 제한을 넘습니다
input-binary = 텍스트가 아닌 바이너리 파일입니다
input-empty = 파일이 비어 있습니다
input-no-puzzle = 문제의 입력을 찾지 못했습니다
input-too-many-headers = 케이스의 첫 줄처럼 보이지만 케이스가 아닌 줄이 { $most }개를 넘습니다
input-too-many-cases = 케이스가 { $most }개를 넘습니다
input-header-length = 케이스의 첫 줄에는 수가 3개 있어야 하는데 { $found }개입니다
input-loose-header = 아래 격자와 크기는 맞지만 케이스의 첫 줄 형식이 아닙니다
input-long-row = 이 행의 길이가 앞의 빈 줄을 포함해 { $most } KiB 제한을 넘습니다
input-not-a-number = 수가 아닌 값이 있습니다: `{ $word }`
input-negative = { $what } 값은 음수일 수 없습니다: { $word }
input-out-of-range = { $what } 값이 허용 범위({ $low }~{ $high })를 벗어납니다: { $word }
input-row-numbers = M = { $expected }인데 이 행에는 수가 { $found }개 있습니다
input-row-cells = M = { $expected }인데 이 행은 { $found }칸입니다
input-cell-count = N × M = { $expected }인데 격자에는 수가 { $found }개 있습니다
input-no-board = 이 줄 아래에 격자가 없습니다
input-missing-rows = N = { $expected }인데 격자가 { $found }행에서 끝납니다
input-extra-row = N = { $expected }인데 { $row }번째 행이 있습니다
input-swapped = 격자는 { $rows }행 { $cols }열입니다. N과 M이 바뀐 것 같습니다
input-speed-count = P = { $expected }인데 속도가 { $found }개입니다
input-symbol = 격자에 쓸 수 없는 문자입니다: `{ $word }`
input-player = P = { $players }인데 플레이어 { $player }의 성이 있습니다
input-split-row = 행 중간에 공백이 있습니다
input-shared-line = 같은 줄에서 다음 케이스가 시작됩니다
input-interrupted = 케이스의 첫 줄과 격자 사이에 다른 글이 있습니다
input-unsure = 케이스인지, 우연히 모양이 맞는 수들인지 알 수 없습니다
input-ambiguous = 포탑 부수기로도, 확장 게임으로도 읽히는 입력입니다
input-other-puzzle = --puzzle { $puzzle } 옵션을 주었지만 다른 문제의 입력입니다

input-help-path = 읽을 수 있는 텍스트 파일의 경로를 지정하세요. 표준 입력은 - 입니다
input-help-smaller = 필요한 케이스만 다른 파일에 복사하세요
input-help-text = UTF-8, UTF-16, CP949 중 하나의 일반 텍스트로 저장하세요
input-help-formats = 케이스는 수 3개로 된 첫 줄과 그 아래의 격자로 이루어집니다:
input-help-header = 포탑 부수기는 N M K, 확장 게임은 N M P를 적으세요
input-help-loose-header = 격자(확장 게임은 속도 줄) 바로 위 한 줄에 수 3개만 적으세요
input-help-long-row = 한 줄에 한 행씩 적고 불필요한 공백을 지우세요
input-help-digits = 정수를 숫자로만 적고 공백으로 구분하세요
input-help-broken = 부서진 포탑은 0으로 적으세요
input-help-range = 문제의 제한은 { $low }~{ $high }입니다
input-help-row = 모든 행을 { $expected }칸으로 맞추거나 M을 고치세요
input-help-lines = 첫 줄과 각 행을 한 줄에 하나씩 적으세요
input-help-board = 첫 줄(확장 게임은 속도 줄) 바로 아래에 N개의 행을 적으세요
input-help-missing-rows = 빠진 행을 채우거나 첫 줄을 N = { $found }에 맞게 고치세요
input-help-extra-row = 이 행을 지우거나 N을 고치세요. 입력의 일부가 아니라면 위에 빈 줄을 넣으세요
input-help-swapped = N은 행, M은 열의 수입니다. 첫 줄을 { $rows } { $cols } 순서로 고치세요
input-help-speeds = 둘째 줄에 플레이어마다 속도를 하나씩 적거나 P를 고치세요
input-help-symbols = 빈 칸은 ., 벽은 #, 성은 1~9로 적으세요
input-help-player = 이 칸을 고치거나, P를 { $player }까지 늘리고 속도를 추가하세요
input-help-unsure = 케이스가 맞다면 별도의 파일에 옮기고 첫 줄에는 수 3개만 적으세요
input-help-ambiguous = --puzzle turret 또는 --puzzle expansion으로 지정하세요
input-help-other-puzzle = --puzzle 옵션을 빼거나 그 문제의 입력을 지정하세요

input-format-powers = 공격력 M개씩 N행
input-format-speeds = 속도 P개
input-format-map = M칸씩 N행

input-note-count = 맨 위에 적힌 케이스 수는 { $said }개지만 실제로는 { $found }개입니다. 모두 읽습니다
input-note-skipped = 케이스일 수도 있는 부분을 건너뛰었습니다 ({ $cause })
input-note-skipped-many = 케이스일 수도 있는 부분 { $count }곳을 건너뛰었습니다 (처음은 { $cause })
input-note-unsure-row = { $line }번째 줄을 격자의 마지막 행으로 읽었습니다. 이 줄이 정답이라면 행이 하나 빠진 것입니다
input-note-other = --puzzle { $puzzle } 옵션에 따라 다른 문제의 케이스 { $count }개를 제외했습니다
