## Both

answer = Answer
trace-case = Case { $number } of { $count }
trace-start = Start
trace-turn = Turn { $turn }
