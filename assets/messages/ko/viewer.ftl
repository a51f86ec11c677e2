## The frame

no-terminal = 뷰어는 터미널에서만 열립니다. 진행 과정을 글로 보려면 `gridstep trace FILE`, 정답만 보려면 `gridstep solve FILE`을 사용하세요
too-small = 터미널을 { $columns }×{ $rows } 이상으로 키워 주세요. 종료는 q.
recording = 게임을 끝까지 계산하는 중… { $percent }%
name-pasted = 붙여넣은 입력
edited = 수정됨
scale-hint = 점 하나 = { $block }칸
position-hint = { $first }~{ $last }
status-playing = 재생 중
status-paused = 일시정지
status-speed = { $speed }/초

## The side panel

panel-start = 시작
panel-turn = { $turn }턴 / { $turns }턴
panel-over-turns = 종료: { $turn }턴 / { $turns }턴
panel-attacker = 공격자
panel-victim = 공격 대상
panel-attack = 공격
panel-steps = { $steps }칸
panel-damage = 피해
panel-half = 절반 { $half }
panel-lasers = 레이저
panel-bombs = 포탄
panel-strongest = 최고 공격력
panel-live = 남은 포탑
panel-round = { $round }라운드 / { $rounds }라운드
panel-over-rounds = { $rounds }라운드 만에 종료
panel-nobody-moved = 아직 아무도 확장하지 않음
panel-mover = 플레이어 { $player } 차례
panel-wave = { $wave }/{ $waves }단계
panel-speed = 속도
panel-castles = 성
panel-gain = 증가
panel-frontier = 경계
panel-share = 비율
panel-out = 종료
chart-title-turret = 게임 전체 흐름
chart-title-expansion = 플레이어별 성의 수

## The why pane

opening-title-turret = 포탑 부수기
opening-title-expansion = 확장 게임
opening-turret = 매 턴 가장 약한 포탑이 가장 강한 포탑을 공격합니다. 경로가 있으면 레이저, 없으면 포탄입니다. 마지막에 남은 가장 높은 공격력이 정답입니다.
opening-expansion = 매 라운드 플레이어가 차례대로, 자기 성에서 속도만큼 이동해 닿는 빈 칸을 모두 차지합니다. 끝났을 때 각자 가진 성의 수가 정답입니다.
opening-keys = → 키로 한 스텝씩 넘기거나 Space로 재생하세요.
ending-title = 게임이 끝난 이유
ending-turret = 남은 포탑 중 가장 높은 공격력은 { $answer }입니다.
ending-expansion = 정답은 각 플레이어가 가진 성의 수입니다.
saved-answer-agrees = 파일에 적힌 답({ $saved })이 정답과 같습니다
title-search = 레이저 경로 탐색
title-move = 플레이어 { $player }의 확장이 멈춘 이유
title-wave = 플레이어 { $player }의 확장 { $wave }단계
why-wave = 성에서 거리가 { $wave }인 빈 칸 { $count }개를 차지합니다. 한 번에 S = { $speed }까지 갈 수 있습니다.
why-wave-numbers = 밝은 칸에는 거리가 표시됩니다.
column-power = 공격력
column-recency = 최근공격
column-sum = 행+열
column-column = 열
never = 없음
more-tied = 그 밖에 공격력이 같은 포탑 { $count }개

## The inspector

inspect-title = { $cell } 칸
inspect-broken = 부서진 포탑입니다.
inspect-never-attacked = 공격력 { $power }. 공격한 적이 없습니다.
inspect-attacked = 공격력 { $power }. 마지막 공격은 { $turn }턴입니다.
inspect-ranks = { $turn }턴 시작 시 공격자 우선순위 { $attacker }위, 공격 대상 우선순위 { $victim }위 ({ $live }개 중).
inspect-rank-attacker = { $turn }턴 시작 시 공격자 우선순위 1위({ $live }개 중)라 공격 대상은 될 수 없습니다.
entry-turns = { $turns }턴
entry-boost = 공격자
entry-strike = 공격 대상
entry-splash = 절반 피해
entry-repair = 정비
inspect-wall = 벽입니다. 차지할 수도, 지나갈 수도 없습니다.
inspect-unreachable = 벽에 막혀 아무도 닿지 못하는 빈 칸입니다.
inspect-first-castle = 처음부터 있던 플레이어 { $player }의 성입니다.
inspect-claimed = 플레이어 { $player }의 성입니다. { $round }라운드 { $wave }단계에 차지했습니다.
inspect-to-be-claimed = 빈 칸입니다. { $round }라운드 { $wave }단계에 플레이어 { $player }의 성이 됩니다.
inspect-frontier = 빈 칸과 맞닿은 경계의 성입니다.

## Events

event-any = 모든 이벤트
event-break = 부서짐
event-bomb = 포탄
event-tie-break = 동점 처리
event-wrap = 가장자리 통과
event-out = 확장 종료
event-meet = 첫 접촉
event-lead = 선두 교체

## Notices

notice-event-kind = n, N 키로 이동할 곳: { $kind } (이 게임에 { $count }번)
notice-no-later-event = 뒤에는 더 없습니다: { $kind }
notice-no-earlier-event = 앞에는 더 없습니다: { $kind }
notice-no-change = 그 방향으로는 { $cell } 칸이 바뀌는 스텝이 없습니다.
notice-nothing-to-pan = 보드 전체가 보이고 있습니다. 확대는 z 키입니다.
notice-follow-on = 화면이 진행 위치를 따라갑니다.
notice-follow-off = 화면을 고정했습니다.
notice-only-case = 케이스가 하나뿐입니다. o 키로 다른 입력을 여세요.
notice-copied = 입력을 클립보드로 보냈습니다 (OSC 52를 지원하는 터미널 필요).
notice-edited = 수정한 입력을 반영했습니다. 되돌리기는 u, 저장은 w 키입니다.
notice-nothing-to-undo = 되돌릴 수정이 없습니다.
notice-nothing-to-redo = 다시 실행할 수정이 없습니다.
notice-saved = 저장했습니다: { $name }
notice-saved-as = 저장했습니다. 이제 열려 있는 파일은 { $name }입니다.
notice-reloaded = 파일이 바뀌어 다시 불러왔습니다.
notice-not-a-file = 일반 파일이 아닙니다: { $name }
trouble-broken = 다시 불러오기 실패: { $cause }
trouble-gone = 파일이 없어졌습니다. 마지막으로 읽은 내용을 보여 줍니다.
trouble-edited = 파일이 바뀌었습니다. 수정을 되돌리면 다시 불러옵니다.
unreadable-title = 열 수 없습니다
unreadable-kept = 보고 있던 게임은 그대로입니다.

## Questions

ask-turn = 이동할 턴 (0~{ $last }):
ask-round = 이동할 라운드 (0~{ $last }):
ask-power = { $cell }의 처음 공격력 (현재 { $now }):
ask-land = { $cell }의 처음 상태 . # 1~{ $players } (현재 { $now }):
ask-turns = K (현재 { $now }):
ask-speeds = 속도:
ask-save = 저장할 파일:
complaint-turn = 숫자를 입력하세요.
complaint-number = { $what }: { $low }~{ $high } 사이의 정수를 입력하세요.
complaint-land = 빈 칸은 . 벽은 # 성은 플레이어 번호 1~{ $players }입니다.
complaint-speeds = 플레이어마다 하나씩, 속도 { $players }개를 입력하세요.
complaint-protected = 다른 내용도 든 파일이라 덮어쓰지 않습니다: { $name }
complaint-not-saved = 저장 실패 ({ $name }): { $cause }
confirm-title = 확인
confirm-quit = 저장하지 않은 수정이 있습니다. 버리고 종료할까요?
confirm-open = 저장하지 않은 수정이 있습니다. 버리고 열까요?
confirm-replace = 이미 있는 파일입니다: { $name }. 덮어쓸까요?
confirm-replace-newer = { $name } 파일이 연 뒤에 바뀌었습니다. 바뀐 내용을 덮어쓸까요?
confirm-keys = y 예    n 아니요

## The picker

picker-title = 열기: { $folder }
picker-placeholder = 검색어나 경로를 입력하거나 파일을 끌어다 놓으세요
picker-keys = ↑↓ 선택  Enter 열기  Esc 닫기
picker-no-match = 일치하는 항목이 없습니다.
picker-too-large = 파일이 너무 커서 미리 볼 수 없습니다. Enter로 여세요.
picker-cases = (케이스 { $count }개)
picker-tag-turret = 포탑 예제
picker-tag-expansion = 확장 예제

## The footer

hint-step = 스텝
hint-turn = 턴
hint-round = 라운드
hint-wave = BFS
hint-play = 재생
hint-speed = 속도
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
hint-undo = 되돌리기
hint-save = 저장
hint-close = 닫기
hint-help = 도움말
hint-quit = 종료

## The help

reader-close = Esc 닫기
reader-scroll = ↑↓ 스크롤  { $last }/{ $total }  Esc 닫기
manual-title = 도움말: 키, 색, 규칙
manual-keys = 키
manual-legend = 색과 기호
manual-rules = 규칙
manual-timeline = 타임라인:
manual-mouse = 마우스로 칸, 타임라인 클릭, 휠로 확대. 입력을 붙여넣으면 바로 열립니다.
key-step = 이전, 다음 스텝
key-turn = 이전, 다음 턴(라운드)
key-wave = BFS 한 단계 뒤로, 앞으로
key-play = 재생, 일시정지
key-speed = 빠르게, 느리게
key-ends = 처음, 정답
key-leap = 10% 뒤로, 앞으로
key-go = 턴 번호로 이동
key-event = 다음, 이전 이벤트
key-event-kind = 이벤트 종류 고르기
key-difference = 다음, 이전 차이 (compare)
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
key-edit-cell = 칸의 처음 값 수정
key-edit-numbers = K, 속도 수정
key-undo = 되돌리기, 다시 실행
key-save = 입력 저장
key-copy = 입력 복사
key-picture = 현재 스텝을 PNG로 저장
key-help = 도움말
key-close = 열린 창, 커서 닫기
key-repaint = 화면 다시 그리기
key-suspend = 셸로 잠시 나가기
key-quit = 종료
legend-attacker = 공격자
legend-victim = 공격 대상
legend-tied = 공격력 동점
legend-path = 레이저 경로
legend-blast = 포탄 범위
legend-searched = BFS 거리
legend-breaking = 방금 부서짐
legend-repaired = 정비
legend-strongest = 정답
legend-bystander = 그 밖의 포탑
legend-rubble = 부서진 포탑
legend-castle = 플레이어 1의 성
legend-frontier = 경계 (빈 칸과 맞닿음)
legend-fresh = 방금 차지한 칸
legend-fresh-frontier = 방금 차지한 경계
legend-wave = 2단계에 차지함
legend-empty = 빈 칸
legend-wall = 벽
legend-unreachable = 아무도 못 가는 칸
manual-rules-turret =
    칸마다 공격력을 가진 포탑이 있고, 0은 부서진 포탑입니다. K턴을 진행하되, 남은 포탑이 2개 미만이 되면 바로 끝납니다. 한 턴의 순서는 다음과 같습니다.
    1. 공격자: 가장 약한 포탑. 동점이면 가장 최근에 공격한 포탑, 행+열이 큰 포탑, 열이 큰 포탑 순입니다. 공격력이 N+M만큼 영구히 오릅니다.
    2. 공격 대상: 공격자를 뺀 가장 강한 포탑. 동점 처리는 정반대입니다.
    3. 공격: 부서지지 않은 포탑만 지나는 최단 경로로 레이저를 쏩니다 (우/하/좌/상 우선). 경로가 없으면 공격 대상과 주위 8칸에 포탄을 던집니다. 가장자리는 반대편과 이어집니다. 공격 대상은 공격자의 공격력만큼, 나머지는 그 절반(내림)만큼 피해를 입습니다. 공격자는 피해를 입지 않습니다.
    4. 부서짐: 공격력이 0 이하가 된 포탑은 부서져 0으로 남습니다.
    5. 정비: 공격하지도 맞지도 않은 포탑은 공격력이 1 오릅니다.
    정답은 남은 포탑 중 가장 높은 공격력입니다.
manual-rules-expansion =
    플레이어마다 성과 속도 S가 주어집니다. 라운드마다 1번부터 P번까지 차례로 확장합니다.
    자기 성 어디에서든 S칸 안에 닿는 빈 칸을 한꺼번에 모두 차지합니다. 상하좌우로 움직이며 방향을 꺾을 수 있지만, 벽이나 다른 플레이어의 성은 지날 수 없습니다. 가장자리는 이어지지 않습니다.
    즉 한 번의 확장은 경계(빈 칸과 맞닿은 성)에서 시작하는 최대 S단계의 BFS입니다. 경계가 없는 플레이어는 확장이 끝난 것입니다.
    아무도 확장할 수 없으면 게임이 끝나고, 벽에 막힌 칸은 빈 칸으로 남습니다.
    정답은 각 플레이어가 가진 성의 수입니다.

## Beside the user's own boards

theirs-true = 정답 보드: { $step }
theirs-yours = 내 출력
theirs-nothing-yet = 이 스텝까지 출력된 보드가 없습니다.
theirs-earlier = 앞서 출력한 보드 ({ $line }번째 줄)
theirs-same = 내 출력 { $line }번째 줄: 일치
theirs-differs = 내 출력 { $line }번째 줄: { $count }칸 다름
notice-not-comparing = 비교할 로그가 없습니다. 사용법: gridstep compare FILE LOG --view
notice-no-difference = 그 방향에는 다른 보드가 더 없습니다.
hint-difference = 차이
