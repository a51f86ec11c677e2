help-check = 내 풀이가 어긴 규칙과 그것을 보여 주는 작은 반례를 찾습니다
help-check-source = .py, .c, .cpp, .java, .js, .rs 파일 또는 실행 파일
help-check-cases = 먼저 돌려 볼 내 케이스가 든 파일
help-check-command = 소스 파일 대신 풀이를 실행할 명령. 셸을 거치지 않습니다
help-check-budget = 랜덤 케이스를 이 시간 동안 계속 돌립니다 [기본값: 정해진 개수만]
help-check-timeout = 한 번 실행할 때의 제한 시간 [기본값: 2, Java 5, Python과 JavaScript 8]
help-check-json = 결과를 JSON 객체 하나로 출력합니다
help-check-view = 반례를 뷰어로 열어 내 게임을 정답 게임과 나란히 보여 줍니다
help-check-watch = 소스를 저장할 때마다 다시 검사합니다
help-check-example =
    gridstep check my.py
    gridstep check my.py case.txt
    gridstep check main.cpp --watch
    gridstep check --budget 10 -- pypy3 my.py

check-no-program = 검사할 풀이를 "gridstep check my.py"처럼 주거나, -- 뒤에 실행 명령을 적어 주세요
check-nothing-to-watch = --watch에는 소스 파일이 필요한데 명령에 소스 파일이 없습니다
check-watching = { $name } 감시 중: 저장하면 다시 검사합니다. 끝내려면 Ctrl-C

check-stage-build = 빌드 중
check-stage-detect = 첫 실행 중
check-stage-probes = 규칙별로 검사 중
check-stage-random = 랜덤 케이스 검사 중
check-stage-record = 내 게임을 기록하는 중
check-stage-shrink = 반례를 줄이는 중
check-stage-large = 가장 큰 입력 검사 중
check-stage-waiting = { $size }: 아직 출력 없음, 최대 { $seconds }초 기다리는 중
check-first-hang = { $size }: 실행이 끝나지 않음
check-first-failure = { $size }: 정답 { $right }, 내 답 { $yours }

check-trouble-crashed = 런타임 에러: { $message }
check-trouble-timed-out = 프로그램이 { $seconds }초 안에 끝나지 않습니다.
check-trouble-flooded = 출력이 끝없이 이어져서 중단했습니다.
check-obstacle-reads-file = 파일에서 입력을 읽고 있습니다. 채점은 표준 입력으로 하니 여기서 표준 입력을 읽게 바꾸세요:
check-obstacle-writes-file = 답을 파일에 쓰고 있습니다. 채점은 표준 출력을 읽으니 여기서 표준 출력에 쓰게 바꾸세요:
check-obstacle-expects-case-count = 맨 앞에서 테스트 케이스 수를 읽고 있습니다. 채점 입력은 개수 없이 케이스 하나뿐이니 그 반복문을 지우세요.
check-obstacle-unknown-puzzle = 어느 문제에도 답하지 못해 규칙을 검사하지 않았습니다. --puzzle turret 또는 --puzzle expansion으로 문제를 지정할 수 있습니다.
check-obstacle-crashes = 두 문제의 쉬운 입력에 모두 답하지 못해 규칙을 검사하지 않았습니다. 런타임 에러부터 고치거나 --puzzle turret 또는 --puzzle expansion으로 문제를 지정하세요.
check-obstacle-never-finishes = 가장 쉬운 입력에서도 끝나지 않아 규칙을 검사하지 않았습니다.
check-nearly-all-wrong = 거의 모든 입력에서 틀려 규칙을 짚을 수 없습니다. 입력을 읽는 부분과 답을 출력하는 부분부터 확인하세요.
check-nearly-all-crash = 거의 모든 입력에서 실패해 규칙을 짚을 수 없습니다. 런타임 에러부터 고치세요.
check-constant = 어떤 입력에도 같은 답({ $answer })을 출력합니다. 입력을 읽는 대신 소스에 예제를 넣어 두지 않았는지 확인하세요.
check-extra-output = 답 말고 다른 것도 출력합니다(첫 줄: "{ $line }"). 채점에서는 오답이니 지우거나 표준 에러로 출력하세요.
check-wrong-form = 숫자는 맞지만 출력 형식이 다릅니다(출력: "{ $output }", 정답: "{ $right }"). 숫자만 공백으로 구분해 한 줄에 출력하세요.
check-undefined = 답은 맞았지만 정의되지 않은 동작이 있습니다: { $message }

rule-name-limits = 제한
rule-limits = 가장 큰 입력도 제한 시간 안에

check-hidden = 판정하지 못함
check-limits-hidden = 위의 문제를 고친 뒤에 판정할 수 있음
check-doubted-after-all = 가장 큰 입력에서 문제가 드러났습니다. 위에서 통과한 규칙({ $rules })이 원인일 수 있습니다:
check-fails-after-all = 위에서 통과한 규칙인데, 가장 큰 입력에서 문제가 드러났습니다:
check-failed = 실패: { $rules }
check-slowest = 가장 큰 입력도 제한 시간 안에 통과 (최대 { $seconds }초)
check-unnamed = 규칙: { $rule }
check-rarely-slow = 특이한 보드 하나에서 시간 초과
check-untested = 채점에는 나오지 않는 입력
check-perhaps-by = { $heading } (위의 { $rule } 실수 때문일 수 있음)
check-after = { $heading } (그 전에 { $rule } 규칙을 어김)
check-ruleless-hang = 끝나지 않는 입력
check-ruleless-memory = 메모리가 초과되는 입력
check-ruleless-crash = 런타임 에러가 나는 입력
check-ruleless-count = 보드는 맞지만 답이 틀립니다
check-ruleless-answer = 어느 규칙 탓인지 짚지 못한 오답
check-ruleless-another = 또 다른 오답
check-tolerated = 문제 설명대로라면 오답이지만, 채점은 통과한다고 알려져 있습니다.
check-right-all-the-same = 이 때문에 답이 달라지는 입력은 찾지 못했습니다.
check-own-cases = 내 케이스 { $count }개 중 { $passing }개 통과.
check-own-wrong = 정답 { $right }, 내 답 { $yours }
check-own-other-puzzle = 다른 문제의 케이스라 돌리지 않았습니다
check-right = 정답
check-yours = 내 답
check-large-board = { $size } 보드
check-printed-nothing = 출력 없음
check-crashes-at = 이 케이스의 런타임 에러는 { $line }번째 줄에서 납니다.
check-runs-on-past = 이 케이스에서도 { $line }번째 줄에서 런타임 에러가 나지만 실행은 계속됩니다.
check-same-turn = 이 턴에는 { $rule } 규칙도 어겼습니다. 보드의 표시는 정답 기준입니다.
check-crashed = 런타임 에러
check-timed-out = { $seconds }초 안에 끝나지 않음
check-flooded = 출력이 끝나지 않음
check-as-printed = { $sum }, 출력한 값과 일치
check-with-the-others = 다른 실수도 함께 반영한 값입니다.

check-log-turn = 출력한 보드는 { $turn }턴에 { $cells }에서 처음 틀립니다.
check-log-round = 출력한 보드는 { $turn }라운드에 { $cells }에서 처음 틀립니다.

check-verdict-passed = 통과했습니다.
check-verdict-extra-output = 불필요한 출력.
check-only-the-form = 출력 형식이 잘못되었습니다.
check-verdict-wrong-answer = 틀렸습니다.
check-verdict-timeout = 시간 초과.
check-over-memory = 메모리 초과.
check-verdict-crash = 런타임 에러.
check-verdict-compile-error = 컴파일 에러.
check-tried = 케이스: 규칙별 { $probes }개, 랜덤 { $random }개, 큰 입력 { $large }개.
check-tried-saved = 저장된 반례 { $saved }개 중 { $passing }개 통과.
check-saved = 반례 { $count }개를 { $folder }에 저장했고 다음에 먼저 검사합니다. 뷰어로 보기:
check-try-view = --view를 붙이면 내 게임을 정답 게임과 나란히 볼 수 있습니다.
check-unsaved = 반례를 { $folder }에 저장하지 못했습니다: { $cause }
