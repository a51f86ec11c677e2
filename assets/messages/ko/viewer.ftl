## The frame

no-terminal = 뷰어는 터미널에서만 열립니다. 진행 과정을 글로 보려면 `gridstep trace FILE`, 정답만 보려면 `gridstep solve FILE`을 사용하세요
run-detecting = 어느 문제의 풀이인지 확인하는 중: { $name }
run-needs-case = 어느 문제의 풀이인지 알 수 없습니다. FILE, --example, --puzzle 중 하나를 주세요
too-small = 터미널을 { $columns }×{ $rows } 이상으로 키워 주세요. 종료는 q.
loading = 게임을 끝까지 계산하는 중… { $percent }%
name-pasted = 붙여넣은 입력
name-blank = 새 보드
edited = 수정됨
scale-hint = 점 하나 = { $block }칸
position-hint = { $first }~{ $last }
status-speed = 초당 { $speed }
status-turn = { $turn } / { $turns }턴
status-round = { $turn } / { $turns }라운드

## The side panel


## The why pane

ending-title = 게임이 끝난 이유
heading-turn = { $turn }턴
heading-round = { $turn }라운드
game-over = 게임 끝
opening-key = { $key } 키로 시작하세요
cut-short = …
axis-turn = { $turn }턴
axis-round = { $turn }라운드
saved-answer-agrees = 파일에 적힌 답({ $saved })이 정답과 같습니다

## The inspector

inspect-title = { $cell } 칸

## Events

event-any = 모든 이벤트
log-title-turn = 턴 목록
log-title-round = 라운드 목록
log-keys = ↑↓ 선택  / 검색  Enter 이동  Esc 닫기
log-keys-typing = ↑↓ 선택  Enter 이동  Esc 닫기
log-searching = 찾는 중…

## Notices

notice-event-kind = n, N 키로 이동할 곳: { $kind } (이 게임에 { $count }번)
notice-no-later-event = 뒤에는 더 없습니다: { $kind }
notice-no-earlier-event = 앞에는 더 없습니다: { $kind }
notice-no-change = 그 방향으로는 { $cell } 칸이 바뀌는 스텝이 없습니다.
notice-nothing-to-pan = 보드 전체가 보이고 있습니다. 확대는 z 키입니다.
notice-follow-on = 화면이 진행 위치를 따라갑니다.
notice-follow-off = 화면을 고정했습니다.
notice-nothing-hidden = 이 문제는 보드에 보이는 것이 상태의 전부입니다.
notice-base = 행과 열을 { $first }부터 셉니다.
notice-only-case = 케이스가 하나뿐입니다. o 키로 다른 입력을 여세요.
notice-copied = 입력을 클립보드로 보냈습니다 (OSC 52를 지원하는 터미널 필요).
notice-not-editable = 이 문제는 여기서 수정할 수 없습니다. 파일을 고쳐 주세요.
notice-edited = 수정한 입력을 반영했습니다. 되돌리기는 u, 저장은 w 키입니다.
notice-nothing-to-undo = 되돌릴 수정이 없습니다.
notice-nothing-to-redo = 다시 실행할 수정이 없습니다.
notice-saved = 저장했습니다: { $name }
notice-saved-as = 저장했습니다. 이제 열려 있는 파일은 { $name }입니다.
notice-reloaded = 파일이 바뀌어 다시 불러왔습니다.
notice-not-a-file = 일반 파일이 아닙니다: { $name }
reload-broken = 다시 불러오기 실패: { $cause }
reload-gone = 파일이 없어졌습니다. 마지막으로 읽은 내용을 보여 줍니다.
reload-edited = 파일이 바뀌었습니다. 수정을 되돌리면 다시 불러옵니다.
unreadable-title = 열 수 없습니다
unreadable-kept = 보고 있던 게임은 그대로입니다.

## Questions

ask-turn = 이동할 턴(0~{ $last }) 또는 칸(행,열):
ask-round = 이동할 라운드(0~{ $last }) 또는 칸(행,열):
complaint-go-to = 숫자 하나, 또는 { $first }~{ $last } 사이의 칸을 입력하세요.
no-such-cell = --cell { $text }: { $first }~{ $last } 사이의 칸을 행,열로 적으세요
ask-save = 저장할 파일:
ask-size = 행과 열의 수 (현재 { $size }):
ask-numbers = { $name } (현재 { $now }):
complaint-size = 4 5처럼 숫자 두 개를 입력하세요.
edit-title = 보드 편집
complaint-number = { $what }: { $low }~{ $high } 사이의 정수를 입력하세요.
complaint-protected = 케이스 하나만 든 파일이 아니어서 덮어쓰지 않습니다: { $name }
complaint-not-saved = 저장 실패 ({ $name }): { $cause }
confirm-title = 확인
confirm-quit = 저장하지 않은 수정이 있습니다. 버리고 종료할까요?
confirm-open = 저장하지 않은 수정이 있습니다. 버리고 열까요?
confirm-replace = 이미 있는 파일입니다: { $name }. 덮어쓸까요?
confirm-replace-newer = { $name } 파일이 그새 바뀌었습니다. 바뀐 내용을 덮어쓸까요?
confirm-keys = y 예    n 아니요

## The picker

picker-title = 열기: { $folder }
picker-placeholder = 검색어나 경로를 입력하거나 파일을 끌어다 놓으세요
picker-keys = ↑↓ 선택  Enter 열기  Esc 닫기
picker-no-match = 일치하는 항목이 없습니다.
picker-too-large = 파일이 너무 커서 미리 볼 수 없습니다. Enter로 여세요.
picker-cases = (케이스 { $count }개)

## The footer

hint-step = 스텝
hint-turn = 턴
hint-round = 라운드
hint-wave = BFS
hint-play = 재생
hint-pause = 일시정지
hint-log = 목록
hint-speed = 배속
hint-go = 턴 이동
hint-event = 이벤트
hint-cursor = 커서
hint-last-change = 이동
hint-change = 변화
hint-zoom = 확대
hint-pan = 화면 이동
hint-explain = 더 보기
hint-puzzle = 문제
hint-case = 케이스
hint-open = 열기
hint-edit-cell = 수정
hint-blank = 빈 보드
hint-edit-numbers = K 또는 S 수정
hint-edit-move = 이동
hint-edit-next = 다음 칸
hint-edit-paint = 이동하며 칠하기
hint-edit-clear = 칸 지우기
hint-edit-rows = 행 줄이기, 늘리기
hint-edit-cols = 열 줄이기, 늘리기
hint-edit-size = 크기 입력
hint-edit-done = 완료
hint-undo = 되돌리기
hint-save = 저장
hint-close = 닫기
hint-help = 도움말
hint-quit = 종료

## The help

reader-close = Esc 닫기
reader-scroll = ↑↓ 스크롤
reader-pages = ←→ 페이지
manual-keys = 키
manual-colours = 색
keys-play = 진행
keys-find = 찾기
keys-inspect = 살펴보기
keys-view = 화면
keys-cases = 입력
keys-other = 기타
manual-rules = 규칙
manual-mouse = 마우스로 칸, 타임라인 클릭, 휠로 확대. 입력을 붙여넣으면 바로 열립니다.
key-step = 이전, 다음 스텝
key-turn = 이전, 다음 턴(라운드)
key-wave = BFS 한 단계 뒤로, 앞으로
key-play = 재생, 일시정지
key-speed = 빠르게, 느리게
key-ends = 처음, 정답
key-leap = 10% 뒤로, 앞으로
key-go = 턴이나 칸으로 이동
key-log = 턴 목록
key-search = 턴 목록에서 검색
key-hidden = 포탑의 마지막 공격 턴 표시
key-base = 좌표를 0부터, 1부터
key-theme = 밝은 테마, 어두운 테마
key-event = 다음, 이전 이벤트
key-event-kind = 이벤트 종류 고르기
key-difference = 다음, 이전 차이
key-cursor = 커서 이동, 칸 살펴보기
key-last-change = 칸이 바뀐 스텝으로
key-change = 칸의 이전, 다음 변화
key-zoom = 확대, 축소, 화면에 맞춤
key-pan = 화면 이동
key-follow = 진행 따라가기 켜기, 끄기
key-explain = 설명 전체 보기
key-chart = 그래프 크게 보기
key-puzzle = 다른 문제로 전환
key-case = 이전, 다음 케이스
key-open = 예제, 파일 열기
key-edit-cell = 보드 편집
key-blank = 빈 보드에서 시작
key-edit-numbers = K 또는 S 수정
key-undo = 되돌리기, 다시 실행
key-save = 입력 저장
key-copy = 입력 복사
key-picture = 현재 스텝을 PNG로 저장
key-help = 도움말
key-close = 열린 창, 커서 닫기
key-repaint = 화면 다시 그리기
key-suspend = 셸로 잠시 나가기
key-quit = 종료

## Beside the user's own boards

yours-title = 내 보드
yours-true = 정답 보드
yours-answer = 내 답
yours-in-true-game = 정답 기준
yours-answers = 정답 { $right }, 내 답 { $yours }
yours-none = 없음
yours-mark = 틀린 곳
yours-failure = 반례 { $number }/{ $count }
yours-running = { $name } 실행 중
yours-waiting = 프로그램 실행 중…
yours-again = 다시 실행 중…
yours-not-run = 프로그램을 실행하지 못했습니다.
yours-no-board = 보여 줄 보드가 없습니다
yours-log-outdated = 로그는 수정하기 전 케이스의 것입니다. u로 되돌리면 다시 보입니다.
yours-right = 이 케이스는 끝까지 맞습니다.
yours-right-answer = 답이 맞습니다.
yours-wrong-answer = 답이 틀렸습니다.
yours-misprinted = 보드는 모두 맞지만 출력한 답이 틀렸습니다.
yours-goes-wrong = { $when } 처음 틀렸습니다.
yours-when-turn = { $turn }턴에서
yours-when-round = { $turn }라운드에서
yours-when-over = 게임이 끝난 뒤에
yours-crashed = 런타임 에러: { $cause }
yours-crashed-at = { $line }번째 줄에서 런타임 에러: { $cause }
yours-crash-line = { $line }번째 줄에서 런타임 에러가 납니다.
yours-looping = { $seconds }초가 지나도 { $line }번째 줄의 반복문을 돌고 있습니다.
yours-timed-out = { $seconds }초가 지나도 끝나지 않습니다.
yours-flooded = 출력이 끝나지 않습니다.
yours-cut-short = 게임이 너무 길어 앞부분만 기록했습니다.
yours-reads-file = { $line }번째 줄에서 파일을 읽는 것 같습니다. 입력은 표준 입력으로 들어갑니다.
yours-some-columns = { $count }열 중 { $shown }열
yours-more-writes = 외 { $count }개
yours-stopped = 이후 기록 없음
yours-nothing-yet = 아직 출력 없음
yours-printed = 로그 { $line }번째 줄
yours-earlier = 앞서 출력, { $line }번째 줄
yours-last-printed = 마지막 출력, { $line }번째 줄
yours-cell = 내 보드의 { $cell }: { $yours }
yours-cell-differs = 내 보드의 { $cell }: { $yours }, 정답 보드: { $right }
yours-legend-wrong = 내 보드의 틀린 칸 (이번 스텝에 틀렸으면 테두리)
yours-legend-right = 정답 보드의 같은 칸
source-called = { $function } ({ $caller }번째 줄에서 호출)
source-line = { $line }줄
notice-not-comparing = 비교할 프로그램이 없습니다. 사용법: gridstep FILE --run my.py
notice-no-difference = 그 방향에는 틀린 곳이 더 없습니다.
hint-difference = 차이
hint-failure = 반례
