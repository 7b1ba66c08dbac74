"""The card game 31 in a terminal. `trettien.engine` is the only public module."""

__version__ = "2.0.0"
