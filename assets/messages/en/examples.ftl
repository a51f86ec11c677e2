no-such-example = there is no example "{ $name }"; choose from { $names }
example-other-puzzle = the example { $name } is not for --puzzle { $puzzle }
step-of-start = --turn 0 is the starting board, which has no steps; turns count from 1
