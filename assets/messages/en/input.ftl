input-label-help = help
input-at-line = line { $line }: { $cause }
input-at-column = line { $line }, column { $column }: { $cause }

input-missing = there is no such file
input-folder = this is a folder, not a file
input-denied = you have no permission to read this file
input-unreadable = the file cannot be read: { $cause }
input-too-large = the input is over the limit of { $most } MiB
input-binary = this is binary data, not text
input-empty = the file is empty
input-no-puzzle = no puzzle found
input-too-many-headers = over { $most } lines look like headers but begin no case
input-too-many-cases = the file has over { $most } cases
input-header-length = the header has { $found } numbers, and it needs 3
input-loose-header = these numbers fit the board below, but are not written as a header
input-long-row = this row, with the blank lines before it, is over the limit of { $most } KiB
input-not-a-number = `{ $word }` is not a number
input-negative = { $what } cannot be negative, and this is { $word }
input-out-of-range = { $what } is { $word }, outside the limit of { $low }-{ $high }
input-row-numbers = this row has { $found } { $found ->
        [one] number
       *[other] numbers
    }, and the header says { $expected }
input-row-cells = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, and the header says { $expected }
input-cell-count = the board has { $found } { $found ->
        [one] number
       *[other] numbers
    }, and N × M is { $expected }
input-no-board = this header has no board under it
input-missing-rows = the board ends after { $found } { $found ->
        [one] row
       *[other] rows
    }, and the header says { $expected }
input-extra-row = this is row { $row }, and the header says { $expected }
input-swapped = the board is { $rows } by { $cols }; N and M look swapped
input-speed-count = found { $found } { $found ->
        [one] speed
       *[other] speeds
    }, and P is { $expected }
input-symbol = `{ $word }` cannot be a cell
input-player = this castle is of player { $player }, but P is { $players }
input-split-row = this row has a space in it
input-shared-line = a second case starts on the same line
input-interrupted = this text stands between a header and its board
input-unsure = these numbers may be a case, or fit one by chance
input-ambiguous = this case is ambiguous: it can be read as turrets or as expansion
input-other-puzzle = --puzzle says { $puzzle }, but this case is of the other puzzle

input-help-path = give the path of a text file that you can read, or - for standard input
input-help-smaller = copy the cases that you need into a smaller file
input-help-text = save the case as plain text, in UTF-8, UTF-16 or CP949
input-help-formats = a case is a header of three numbers, then its board:
input-help-header = write N M K for turrets, or N M P for expansion
input-help-loose-header = write the three numbers alone on one line, right above the board or the speeds
input-help-long-row = give each row a line of its own, and remove the padding
input-help-digits = write whole numbers in digits alone, with spaces between them
input-help-broken = write 0 for a broken turret
input-help-range = the judge gives { $low }-{ $high } here
input-help-row = make every row { $expected } long, or correct M in the header
input-help-lines = put the header and each row on a line of its own
input-help-board = put the board's N rows right under the header, after the speeds in expansion
input-help-missing-rows = add what is missing, or change N to { $found }
input-help-extra-row = remove the row, correct N, or set the row apart with a blank line
input-help-swapped = N counts rows and M columns: start the header with { $rows } { $cols }
input-help-speeds = give one speed for each player on the line under the header, or correct P
input-help-symbols = write . for an empty cell, # for a wall and 1-9 for a castle
input-help-player = change this cell, or raise P to { $player } and add the speeds
input-help-unsure = if it is a case, put its three numbers alone on their line, in a file of its own
input-help-ambiguous = choose with --puzzle turret or --puzzle expansion
input-help-other-puzzle = leave out --puzzle, or give a case of that puzzle

input-format-powers = N rows of M powers
input-format-speeds = P speeds
input-format-map = N rows of M cells

input-note-count = the count above the first case is { $said }, but { $found ->
        [one] there is one case
       *[other] there are { $found } cases, and all are read
    }
input-note-skipped = skipped what may be a case ({ $cause })
input-note-skipped-many = skipped { $count } places that may be cases (the first is at { $cause })
input-note-unsure-row = line { $line } is read as the last row of a board; if it is the answer, a row is missing
input-note-other = --puzzle { $puzzle } leaves out { $count } { $count ->
        [one] case
       *[other] cases
    } of the other puzzle
