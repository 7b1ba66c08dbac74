"""The states of the game screen. They share it, since changing screens is slow."""
