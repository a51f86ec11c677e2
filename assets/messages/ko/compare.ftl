help-compare = 내 프로그램의 게임이나 디버그 출력에서 처음 틀린 보드를 찾습니다
help-compare-file = 프로그램에 넣은 입력 파일
help-compare-log = 프로그램이 출력한 내용 (- 또는 파이프는 표준 입력)
help-compare-run = 이 소스 파일이나 실행 파일을 실행합니다. Python, C, C++, Java는 출력문이 필요 없습니다
help-compare-command = 이 명령을 셸 없이 실행해 출력을 읽습니다
help-compare-case = 파일에서 몇 번째 케이스인지 (1부터)
help-compare-json = 결과를 JSON 객체 하나로 출력합니다
help-compare-view = 처음으로 틀린 보드를 뷰어로 엽니다
help-compare-timeout = 실행 제한 시간 (기본 2초, Java 5초, Python과 JavaScript 8초)
help-compare-example =
    gridstep compare input.txt debug.log
    gridstep compare input.txt --run my.py --view
    gridstep compare input.txt -- ./a.out

compare-needs-log = 로그도 필요합니다: gridstep compare FILE LOG 또는 gridstep compare FILE --run SOURCE
compare-log-and-program = 로그와 실행할 프로그램 중 하나만 적어 주세요
compare-log-is-source = { $name }: 로그가 아니라 소스 파일입니다. 실행해서 비교하려면 앞에 --run을 붙여 주세요
compare-both-stdin = 입력과 로그를 둘 다 표준 입력으로 받을 수는 없습니다
compare-timed-out = { $seconds }초가 지나 프로그램을 멈췄습니다. 그때까지의 출력을 비교합니다
compare-flooded = 출력이 64 MiB를 넘어 프로그램을 멈췄습니다. 앞부분만 비교합니다
compare-crashed = 런타임 에러: { $cause }
compare-reads-file = 입력은 표준 입력으로 주는데, 프로그램은 파일을 읽는 것 같습니다
compare-output-of = { $name }의 출력

compare-unsupported = { $puzzle } 문제의 디버그 출력은 비교할 수 없습니다. 반례는 gridstep check로 찾을 수 있습니다
compare-no-board = { $name }에서 { $size } 보드를 찾지 못했습니다
compare-only-other-grids = 크기가 같은 격자가 { $count }개 있지만 방문 표시나 거리, 또는 다른 입력의 보드로 보입니다.
compare-print-turn = 턴이 끝날 때마다 보드를 출력해 주세요:
compare-print-round = 라운드가 끝날 때마다 보드를 출력해 주세요:
compare-print-more = 보드를 더 자주 출력하면 처음 틀리는 곳을 찾을 수 있습니다.

compare-same = 보드 { $count }개가 모두 맞습니다.
compare-differs = { $when } 보드가 처음으로 틀립니다. { $count }칸이 다릅니다.
compare-stops-early = 보드는 맞지만 로그가 일찍 끝납니다. 마지막은 { $when } 보드입니다.
compare-runs-on = 보드는 맞지만 게임이 끝난 뒤에도 프로그램이 계속 진행합니다.
compare-wrong-answer = 보드는 맞지만 마지막 답이 틀립니다.
compare-no-answer = 보드는 맞지만 프로그램이 답을 내고 끝나지 않습니다.

compare-at-start = 시작
compare-at-turn = { $turn }턴이 끝난 뒤의
compare-at-round = { $turn }라운드가 끝난 뒤의
compare-at-end = 게임이 끝난 뒤의

compare-yours = 내 출력 ({ $line }번째 줄)
compare-true = 정답
compare-window = { $size } 보드의 { $rows }행, { $cols }열입니다.
compare-outside-window = 이 밖에도 { $count }칸이 다릅니다.
compare-cell = { $cell } 내 값 { $yours }, 정답 { $right }
compare-more-cells = 외 { $count }칸
compare-equals = 출력한 보드는 정답의 { $when } 보드와 같습니다.

compare-steps-turn = { $turn }턴의 올바른 진행
compare-steps-round = { $turn }라운드의 올바른 진행

compare-length-turn = 실제 게임은 { $count }턴까지 진행됩니다.
compare-length-round = 실제 게임은 { $count }라운드까지 진행됩니다.
compare-lacks-last = 게임의 마지막 보드는 출력되지 않아 비교하지 못했습니다.
compare-answer-absent = 로그 끝에 답이 없습니다. 정답은 { $right }입니다.
compare-answer-right = 마지막 답({ $right })은 맞습니다.
compare-answer-wrong = { $line }번째 줄에 출력한 답은 { $yours }, 정답은 { $right }입니다.

compare-mistakes = { $count ->
        [1] 이 실수를 하면 여기까지의 보드가 똑같이 나옵니다
       *[other] 다음 중 하나로 보입니다. 어느 것이든 여기까지의 보드가 똑같이 나옵니다
    }

compare-tally = 보드 { $boards }개 중 { $matched }개 일치, 보드가 아닌 격자 { $aside }개 제외.
compare-schedule = 출력 시점: { $points }.
compare-point-turn = 매 턴 끝
compare-point-round = 매 라운드 끝
compare-point-end = 게임이 끝난 뒤
compare-recorded-same = 프로그램의 보드가 끝까지 모두 맞습니다.
compare-recorded-stops = 보드는 맞지만 프로그램이 일찍 멈춥니다. 마지막은 { $when } 보드입니다.
compare-recorded-yours = 내 보드
compare-recorded-answer = 내 답은 { $yours }, 정답은 { $right }입니다.
compare-recorded-no-answer = 프로그램이 답을 출력하지 않았습니다. 정답은 { $right }입니다.
compare-recorded-turn = 프로그램이 보드에 쓴 값을 기록해 비교했습니다. 맞은 턴: { $count }.
compare-recorded-round = 프로그램이 보드에 쓴 값을 기록해 비교했습니다. 맞은 라운드: { $count }.
