input-format-speeds = P speeds
input-format-map = N rows of M cells

input-speed-count = found { $found } { $found ->
        [one] speed
       *[other] speeds
    }, and P is { $expected }
advice-input-speed-count = give one speed for each player on the line under the header, or correct P

input-map-symbol = `{ $word }` cannot be a cell
advice-input-map-symbol = write . for an empty cell, # for a wall and 1-9 for a castle

input-player = this castle is of player { $player }, but P is { $players }
advice-input-player = change this cell, or raise P to { $player } and add the speeds
