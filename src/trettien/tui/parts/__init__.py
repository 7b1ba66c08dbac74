"""What the scenes are made of: the layout, cards, seats, keys and panels."""
