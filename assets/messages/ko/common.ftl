label-note = 참고
label-error = 오류
io-failed = 읽거나 쓸 수 없습니다: { $cause }

puzzle-turret = 포탑 부수기
puzzle-expansion = 확장 게임

phase-attacker = 공격자
phase-victim = 공격 대상
phase-attack = 공격
phase-broken = 부서짐
phase-repair = 정비

quantity-side = 변의 길이
quantity-power = 공격력
quantity-speed = 속도

unjudged = 채점에는 나오지 않는 입력입니다: { $reason }
unjudged-value = { $what } { $value } (제한 { $low }~{ $high })
unjudged-few-turrets = 포탑이 2개 미만
unjudged-no-castle = 플레이어 { $player }의 성이 없음
stale-answer = 파일에 적힌 답은 { $saved }, 규칙대로 구한 답은 { $ours }입니다. 예전 답일 수 있습니다

first-of-cases = { $name }에는 케이스가 { $count }개 있습니다. 첫 번째를 사용하며, --case N으로 고를 수 있습니다
no-such-case = { $number }번 케이스가 없습니다. 입력에 든 케이스는 { $count }개입니다
more-notes = 이런 참고가 { $count }개 더 있습니다
command-comes-first = 명령을 먼저 쓰고 파일과 옵션은 그 뒤에 쓰세요: gridstep solve FILE
