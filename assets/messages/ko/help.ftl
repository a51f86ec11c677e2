## 도움말. 메시지 파일이 따로 있는 명령의 도움말은 그 파일에 있습니다.

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-examples = 예시
flag-help = 이 도움말을 출력합니다
flag-version = 버전을 출력합니다

help-gridstep =
    코딩 테스트 격자 문제를 한 스텝씩 따라가 보고, 내 풀이가 어긴 규칙을 찾습니다.
    대상 문제: 포탑 부수기(코드트리), 확장 게임(백준 16920)
    명령 없이 실행하면 뷰어가 열립니다.
help-gridstep-file = 뷰어로 볼 입력. - 또는 파이프는 표준 입력을 읽습니다 (기본값: 내장 예제)
help-gridstep-example-name = 내장 예제를 엽니다. 예: long-siege, citadel
help-gridstep-case = 파일의 몇 번째 케이스인지 (1부터)
help-gridstep-turn = 이 턴(라운드)이 끝난 시점에서 엽니다
help-gridstep-step = 그 턴의 스텝(attacker, victim, attack, broken, repair) 또는 플레이어 번호
help-gridstep-play = 열자마자 재생합니다
help-gridstep-speed = 재생할 때의 초당 스텝 수 (기본값: 스텝마다 내용에 맞는 시간)
help-gridstep-cell = 이 칸에 커서를 놓고 엽니다
help-gridstep-run = 이 풀이의 게임을 정답과 나란히 보여 줍니다. 저장할 때마다 다시 실행합니다
help-gridstep-theme = 색 테마 (기본값: dark)
help-gridstep-no-motion = 애니메이션 없이 스텝을 바로 보여 줍니다
help-gridstep-zero-based = 행과 열을 0부터 셉니다 (JSON은 그대로)
help-gridstep-ascii = 선이나 화살표가 어긋나 보일 때 ASCII 문자로만 그립니다
help-gridstep-colors = 자동 판별 대신 사용할 터미널의 색상 수
help-gridstep-puzzle = 자동 판별 대신 이 문제의 입력으로 읽습니다
help-gridstep-lang = 시스템 언어 대신 사용할 언어
help-gridstep-example =
    gridstep --play
    gridstep input.txt --turn 7 --step attack
    gridstep check solution.py

help-solve = 정답만 케이스마다 한 줄씩 출력합니다
help-solve-file = 입력 파일 (기본값: 표준 입력)
help-solve-example =
    gridstep solve input.txt
    gridstep gen turret --seed 7 | gridstep solve

help-trace = 게임을 턴마다, 각 스텝의 이유와 함께 출력합니다
help-trace-file = 입력 파일 (기본값: 표준 입력)
help-trace-json = 턴(차례)마다 JSON을 한 줄씩 출력합니다
help-trace-case = 파일에서 이 케이스만 출력합니다 (1부터)
help-trace-example =
    gridstep trace input.txt
    gridstep trace input.txt --json > turns.jsonl

help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-shell = 사용하는 셸
help-completions-example =
    # 사용하는 셸에 맞는 줄을 셸의 시작 파일에 넣으세요.
    source <(gridstep completions bash)
    source <(gridstep completions zsh)
    gridstep completions fish | source
    gridstep completions powershell | Out-String | Invoke-Expression

## 사용법 오류

usage-unknown = 알 수 없는 인자입니다: '{ $arg }'
usage-one-file = 명령의 철자를 확인하세요. 인자가 있는 프로그램은 -- 뒤에 씁니다: gridstep check -- python3 my.py
usage-missing = 필요한 인자가 빠졌습니다: { $arg }
usage-twice = { $arg } 옵션은 한 번만 쓸 수 있습니다
usage-conflict = 함께 쓸 수 없는 인자입니다: { $arg }, { $other }
usage-no-value = { $arg }에 값이 필요합니다
usage-bad-value = { $arg }에 쓸 수 없는 값입니다: '{ $value }'
usage-extra-value = { $arg }에 필요 없는 값이 붙었습니다: '{ $value }'
usage-not-text = 올바른 유니코드가 아닌 인자가 있습니다
usage-other = 명령줄이 올바르지 않습니다: { $cause }
usage-whole-number = 0 이상의 정수를 적으세요
usage-number = 숫자를 적으세요
usage-from-one = 1부터 셉니다
usage-out-of-range = 범위를 벗어난 수입니다
usage-choices = 가능한 값: { $choices }
usage-guess = 혹시 { $guess } 아닌가요?
usage-more = 옵션과 예시 보기: { $command } --help
