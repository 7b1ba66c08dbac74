"""The card game 31 in a terminal. `trettien.engine` is the only public module."""

__all__ = ["__version__"]

__version__ = "1.0.0"
