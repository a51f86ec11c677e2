quantity-turns = K
