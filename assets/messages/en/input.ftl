input-label-help = help
input-at-line = line { $line }: { $cause }
input-at-column = line { $line }, column { $column }: { $cause }

input-note-count = the count above the first case is { $said }, but { $found ->
        [one] there is one case
       *[other] there are { $found } cases, and all are read
    }
input-note-skipped = skipped what may be a case ({ $cause })
input-note-skipped-from = skipped what may be a case from line { $line } on ({ $cause })
input-note-unused = { $count ->
        [one] the numbers or cells on line { $first } are
       *[other] the numbers or cells on lines { $first }-{ $last } are
    } not used; if they belong to a case, check its header
input-note-unread = line { $line }: `{ $word }` is not used; write each value as one whole number
input-note-broken = { $count ->
        [one] case { $number } is left out
       *[other] { $count } cases are left out, and the first is case { $number }
    } ({ $cause })
input-note-unsure-row = line { $line } is read as the last row of a board; if it is the answer, a row is missing
input-note-other = --puzzle { $puzzle } leaves out { $count } { $count ->
        [one] case
       *[other] cases
    } of the other puzzle

# Each cause has advice, under the same key with `advice-` in front.
input-missing = there is no such file
advice-input-missing = give the path of a text file that you can read, or - for standard input

input-folder = this is a folder, not a file
advice-input-folder = { advice-input-missing }

input-denied = you have no permission to read this file
advice-input-denied = { advice-input-missing }

input-unreadable = the file cannot be read: { $cause }
advice-input-unreadable = { advice-input-missing }

input-too-large = the input is over the limit of { $max } MiB
advice-input-too-large = copy the cases that you need into a smaller file

input-too-many-headers = over { $max } lines look like headers but begin no case
advice-input-too-many-headers = { advice-input-too-large }

input-too-many-cases = the file has over { $max } cases
advice-input-too-many-cases = { advice-input-too-large }

input-binary = this is binary data, not text
advice-input-binary = save the case as plain text, in UTF-8, UTF-16 or CP949

input-empty = the file is empty
advice-input-empty = a case is a header of three numbers, then its board:

input-no-puzzle = no puzzle found
advice-input-no-puzzle = { advice-input-empty }

input-header-length = the header has { $found } numbers, and it needs 3
advice-input-header-length = write the header as N M { $third }

input-no-header = this board has no header
advice-input-no-header = add `{ $rows } { $cols } { $third }` as the first line of the case

input-two-headers = this case has two headers: `{ $real }`, and `{ $commented }` in a comment
advice-input-two-headers = remove one of them

input-dot-thousands = in `{ $word }`, the dot may mark thousands or decimals
advice-input-dot-thousands = { advice-input-not-a-number }

input-long-row = this row, with the blank lines before it, is over the limit of { $max } KiB
advice-input-long-row = give each row a line of its own, and remove the padding

input-not-a-number = `{ $word }` is not a number
advice-input-not-a-number = write whole numbers in digits alone, with spaces between them

input-negative = { $what } cannot be negative, and this is { $word }
advice-input-negative = the judge gives { $low }-{ $high } here

input-out-of-range = { $what } is { $word }, outside the limit of { $min }-{ $max }
advice-input-out-of-range = { advice-input-negative }

input-row-numbers = this row has { $found } { $found ->
        [one] number
       *[other] numbers
    }, and the header says { $expected }
advice-input-row-numbers = make every row { $expected } long, or correct M in the header

input-row-cells = this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, and the header says { $expected }
advice-input-row-cells = { advice-input-row-numbers }

input-cell-count = the board has { $found } { $found ->
        [one] number
       *[other] numbers
    }, and N × M is { $expected }
advice-input-cell-count = put the header and each row on a line of its own

input-shared-line = a second case starts on the same line
advice-input-shared-line = { advice-input-cell-count }

input-no-board = this header has no board under it
advice-input-no-board = put the rest of the case right under its header

input-interrupted = this text stands between a header and its board
advice-input-interrupted = { advice-input-no-board }

input-missing-rows = the board ends after { $found } { $found ->
        [one] row
       *[other] rows
    }, and the header says { $expected }
advice-input-missing-rows = add what is missing, or change N to { $found }

input-extra-row = this is row { $row }, and the header says { $expected }
advice-input-extra-row = remove the row, correct N, or set the row apart with a blank line

input-swapped = the board is { $rows } by { $cols }; N and M look swapped
advice-input-swapped = N counts rows and M columns: start the header with { $rows } { $cols }

input-symbol = `{ $word }` cannot be a cell
advice-input-symbol = write each cell as one of these: { $allowed }

input-split-row = this row has a space in it
advice-input-split-row = put a space between all of the cells, or between none

input-unsure = these numbers may be a case, or fit one by chance
advice-input-unsure = if it is a case, put its three numbers alone on their line, in a file of its own

input-ambiguous = this case is ambiguous: it can be read as { $one } or as { $other }
advice-input-ambiguous = choose with --puzzle { $first } or --puzzle { $second }

input-other-puzzle = --puzzle says { $puzzle }, but this case is of the other puzzle
advice-input-other-puzzle = leave out --puzzle, or give a case of that puzzle
