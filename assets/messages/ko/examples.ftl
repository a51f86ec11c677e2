no-such-example = "{ $name }" 예제가 없습니다. 가능한 예제: { $names }
example-other-puzzle = { $name } 예제는 --puzzle { $puzzle } 문제가 아닙니다
step-of-start = --turn 0은 시작 상태라 스텝이 없습니다. 턴은 1부터 셉니다
