"""The pages about past games: the list, statistics, the replay and the coach."""
