help-check = 내 풀이가 어긴 규칙과 그것을 보여 주는 작은 반례를 찾습니다
help-check-source = .py, .c, .cpp, .java, .js, .rs 파일 또는 실행 파일
help-check-command = 소스 파일 대신 풀이를 실행할 명령. 셸을 거치지 않습니다
help-check-budget = 랜덤 케이스를 돌릴 시간 [기본값: 1]
help-check-timeout = 한 번 실행할 때의 제한 시간 [기본값: 2, Java 5, Python과 JavaScript 10]
help-check-json = 결과를 JSON 객체 하나로 출력합니다
help-check-view = 첫 반례를 문제가 되는 스텝에서 뷰어로 엽니다
help-check-watch = 소스를 저장할 때마다 다시 검사합니다
help-check-example =
    gridstep check my.py
    gridstep check main.cpp --watch
    gridstep check --budget 10 -- pypy3 my.py

check-no-program = 검사할 풀이를 "gridstep check my.py"처럼 주거나, -- 뒤에 실행 명령을 적어 주세요
check-nothing-to-watch = --watch에는 소스 파일이 필요한데 명령에 소스 파일이 없습니다
check-watching = { $name } 감시 중: 저장하면 다시 검사합니다. 끝내려면 Ctrl-C

check-stage-build = 빌드 중
check-stage-greet = 첫 실행 중
check-stage-probes = 규칙별로 검사 중
check-stage-random = 랜덤 케이스 검사 중
check-stage-shrink = 반례를 줄이는 중
check-stage-large = 가장 큰 입력 검사 중

check-trouble-crashed = 런타임 에러: { $message }
check-trouble-stalled = 프로그램이 { $seconds }초 안에 끝나지 않습니다.
check-trouble-flooded = 출력이 끝없이 이어져서 중단했습니다.
check-reads-file = 파일에서 입력을 읽고 있습니다. 채점은 표준 입력으로 하니 이 줄을 지우세요:
check-expects-count = 맨 앞에서 테스트 케이스 수를 읽고 있습니다. 채점 입력은 개수 없이 케이스 하나뿐이니 그 반복문을 지우세요.
check-unknown-puzzle = 어느 문제에도 답하지 못해 규칙을 검사하지 않았습니다. --puzzle turret 또는 --puzzle expansion으로 문제를 지정할 수 있습니다.
check-never-finishes = 가장 쉬운 입력에서도 끝나지 않아 규칙을 검사하지 않았습니다.
check-hopeless = 거의 모든 입력에서 틀려 규칙을 짚을 수 없습니다. 입력을 읽는 부분과 답을 출력하는 부분부터 확인하세요.
check-extra-output = 답 말고 다른 것도 출력합니다(첫 줄: "{ $line }"). 채점에서는 오답이니 지우거나 표준 에러로 출력하세요.
check-wrong-form = 숫자는 맞지만 출력 형식이 다릅니다(출력: "{ $output }", 정답: "{ $right }"). 숫자만 공백으로 구분해 한 줄에 출력하세요.
check-undefined = 답은 맞았지만 정의되지 않은 동작이 있습니다: { $message }

check-hidden = 다른 오류에 가려짐
check-slowest = 가장 큰 입력도 제한 시간 안에 통과 (최대 { $seconds }초)
check-unnamed = 규칙: { $rule }
check-right = 정답
check-yours = 내 답
check-your-blast = 내 포탄
check-large-board = { $size } 보드
check-printed-nothing = 출력 없음
check-crashed = 런타임 에러
check-stalled = { $seconds }초 안에 끝나지 않음
check-flooded = 출력이 끝나지 않음
check-player = 플레이어 { $player }
check-as-printed = { $sum }, 출력한 값과 일치
check-with-the-others = 다른 실수도 함께 반영한 값입니다.
check-nobody = 없음
check-legend = { $turn }턴:  A 공격자  V 공격 대상
check-legend-later = 숫자는 처음 공격력, 표시는 아래 턴 기준
check-legend-splashed = 절반 피해

check-fork-attacker = { $turn }턴의 공격자는 { $right }인데 내 풀이는 { $theirs } 포탑을 골랐습니다.
check-fork-victim = { $turn }턴의 공격 대상은 { $right }인데 내 풀이는 { $theirs } 포탑을 골랐습니다.
check-fork-laser = { $turn }턴에는 경로가 있으므로 포탄이 아니라 레이저입니다.
check-fork-bomb = { $turn }턴에는 경로가 없으므로 레이저가 아니라 포탄입니다.
check-fork-splashed = { $turn }턴에 절반 피해를 받아야 할 포탑: { $right }. 내 풀이에서 받은 포탑: { $theirs }.
check-fork-power = { $turn }턴 { $phase } 단계 뒤 { $cell }의 공격력은 { $right }인데 내 풀이는 { $theirs }입니다.
check-fork-plays-on = { $turn }턴이 끝나면 포탑이 하나뿐이므로 거기서 끝납니다.
check-fork-owner = { $round }라운드에 { $cell } 칸은 { $theirs }번이 아니라 { $right }번 플레이어가 차지합니다.
check-fork-missed = { $round }라운드에 { $right }번 플레이어가 차지할 { $cell } 칸을 비워 둡니다.
check-fork-unreachable = { $cell } 칸은 아무도 갈 수 없어 빈칸으로 남습니다.
check-log-turret = 출력한 보드는 { $turn }턴에 { $cells }에서 처음 틀립니다.
check-log-expansion = 출력한 보드는 { $turn }라운드에 { $cells }에서 처음 틀립니다.
check-true-laser = { $turn }턴을 보세요. { $attacker } 포탑이 { $victim }에 레이저를 쏩니다.
check-true-bomb = { $turn }턴을 보세요. 경로가 없어 { $attacker } 포탑이 { $victim }에 포탄을 던집니다.

check-twins-n-for-m = N ≠ M인 보드 { $count }개에서 틀리고, 정사각형으로 채우면 모두 통과합니다.
check-twins-no-stop = 포탑이 하나만 남는 입력 { $count }개에서 실패하고, K를 그 턴까지로 줄이면 모두 통과합니다.
check-twins-minimum-starts-at-5000 = 이 실수는 모든 포탑이 5000을 넘을 때만 드러나며, 채점 데이터에는 그런 경우가 없습니다.
check-twins-path-search-too-slow = 트인 보드 { $count }개에서 너무 오래 걸리고, 경로 수를 줄이면 모두 금방 끝납니다.
check-twins-waits-for-full-board = 아무도 못 가는 칸이 있는 보드 { $count }개에서 끝나지 않고, 그 칸을 벽으로 바꾸면 모두 통과합니다.
check-twins-loops-s-times = S가 아주 큰 입력 { $count }개에서 너무 오래 걸리고, S를 줄이면 모두 통과합니다.
check-twins-rescans-board = 긴 통로 { $count }개에서 S = 1이면 너무 오래 걸리고, S를 키워 라운드 수를 줄이면 금방 끝납니다.

check-verdict-passed = 통과했습니다.
check-verdict-extra-output = 불필요한 출력.
check-only-the-form = 출력 형식이 잘못되었습니다.
check-verdict-wrong-answer = 틀렸습니다.
check-verdict-timeout = 시간 초과.
check-verdict-crash = 런타임 에러.
check-verdict-compile-error = 컴파일 에러.
check-tried = 규칙 검사용 { $probes }개, 랜덤 { $random }개, 큰 입력 { $large }개 검사.
check-tried-saved = 저장된 반례 { $saved }개 중 { $passing }개 통과.
check-saved = 반례 { $count }개를 { $folder }에 저장했고 다음에 먼저 검사합니다. 뷰어로 보기:
check-unsaved = 반례를 { $folder }에 저장하지 못했습니다: { $cause }
