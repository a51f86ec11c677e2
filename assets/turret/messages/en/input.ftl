input-format-powers = N rows of M powers

input-negative-power = { quantity-power } cannot be negative, and this is { $word }
advice-input-negative-power = write 0 for a broken turret
