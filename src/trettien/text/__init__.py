"""Turns values into sentences, in the players' language."""
