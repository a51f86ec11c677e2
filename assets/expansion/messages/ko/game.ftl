quantity-players = P
