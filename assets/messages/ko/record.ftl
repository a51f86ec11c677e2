unrecorded-unsupported = Python, C, C++, Java 소스 파일만 기록할 수 있습니다.
unrecorded-build = 프로그램의 게임을 기록하지 못했습니다: 기록용 사본이 컴파일되지 않습니다.
unrecorded-output = 프로그램의 게임을 기록하지 못했습니다: 기록용 사본의 실행 결과가 원본과 다릅니다.
unrecorded-no-board = 프로그램의 게임을 기록하지 못했습니다: 보드를 추적할 수 없습니다.

seen-line = { $line }번째 줄
seen-line-in = { $line }번째 줄(`{ $function }`)
seen-line-called = { $line }번째 줄({ $caller }번째 줄이 호출한 `{ $function }`)
seen-no-cell = 없음
seen-misprinted = 보드는 끝까지 모두 맞지만 출력이 다릅니다. 출력한 값은 { $printed }, 마지막 보드의 답은 { $right }입니다.
seen-looping = 중단할 때까지 { $line }번째 줄의 반복문이나 재귀를 벗어나지 못했습니다.
seen-busy = 이 게임 초반에 가장 많이 돈 반복문(또는 재귀)은 { $line }번째 줄에 있습니다.
seen-crashed = 런타임 에러는 { $line }번째 줄에서 났습니다: { $cause }
seen-crashed-in-turn = { $turn }턴 도중에 비정상 종료했습니다.
