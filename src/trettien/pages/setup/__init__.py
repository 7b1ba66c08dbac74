"""The pages before a game: the start screen, the rules, the names and the options."""
