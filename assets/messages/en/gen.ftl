help-gen = Print a random input within the judge's limits
help-gen-kind = The puzzle to make an input for
help-gen-seed = The same seed and options give the same input on every system
help-gen-shape =
    The kind of board; without it, the seed chooses one
    turret: plain, ties, sparse (bombs only), non-square, near-5000, early-end
    expansion: plain, crowded, maze, corridor, pockets, huge-speeds
help-gen-rows = Rows (turret 4-10, expansion 1-1000)
help-gen-cols = Columns (turret 4-10, expansion 1-1000)
help-gen-largest = Use the judge's largest value for each size not given
help-gen-example =
    gridstep gen turret --seed 7 --shape ties
    gridstep gen expansion --shape corridor --largest > slow.txt
    gridstep gen expansion --shape maze --rows 21 --cols 41 | gridstep

gen-seed = --seed { $seed } gives this input again
gen-one-puzzle = name one puzzle: gridstep gen turret, or gridstep gen expansion
gen-no-such-shape = { $puzzle } has no shape "{ $name }"; choose from { $shapes }
gen-unjudged = { $flag } { $value } is outside the judge's limits; give { $low }-{ $high }
gen-other-puzzle = { $flag } is only for gen { $puzzle }
