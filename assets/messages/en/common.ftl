label-note = note
label-error = error
io-failed = cannot read or write: { $cause }

quantity-side = a side

unjudged = the judge would not give this case: { $reason }
unjudged-value = { $what } is { $value }, outside { $low }-{ $high }
stale-answer = the saved answer is { $saved }, but the rules give { $ours }; it may be stale

first-of-cases = { $name } holds { $count } cases; this is the first, and --case N chooses another
no-such-case = there is no case { $number }: the input holds { $count }
more-notes = and { $count } more like these
command-comes-first = put the command first, and its file and flags after it: gridstep solve FILE

save-no-folder = its folder does not exist
save-read-only = the file or its folder is read-only
save-is-folder = it is a folder
save-disk-full = the disk is full
