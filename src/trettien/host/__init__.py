"""Runs games: the only layer that holds the state, and so the hidden cards."""
