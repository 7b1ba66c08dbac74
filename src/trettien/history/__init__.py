"""Past games: lists, statistics, corrected names and the coach."""
