"""The pages before a game: the start screen, the names and the options."""
