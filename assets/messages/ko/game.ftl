## 공통

answer = 정답
trace-case = 케이스 { $number }/{ $count }
trace-start = 시작
trace-turn = { $turn }턴
