label-note = 참고
label-error = 오류
io-failed = 읽거나 쓸 수 없습니다: { $cause }

quantity-side = 변의 길이

unjudged = 채점에는 나오지 않는 입력입니다: { $reason }
unjudged-value = { $what } { $value } (제한 { $low }~{ $high })
stale-answer = 파일에 적힌 답은 { $saved }, 규칙대로 구한 답은 { $ours }입니다. 예전 답일 수 있습니다

first-of-cases = { $name }에는 케이스가 { $count }개 있습니다. 첫 번째를 사용하며, --case N으로 고를 수 있습니다
no-such-case = { $number }번 케이스가 없습니다. 입력에 든 케이스는 { $count }개입니다
more-notes = 이런 참고가 { $count }개 더 있습니다
command-comes-first = 명령을 먼저 쓰고 파일과 옵션은 그 뒤에 쓰세요: gridstep solve FILE

save-no-folder = 폴더가 없습니다
save-read-only = 파일이나 폴더가 읽기 전용입니다
save-is-folder = 같은 이름의 폴더가 있습니다
save-disk-full = 디스크에 빈 공간이 없습니다
