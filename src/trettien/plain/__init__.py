"""The front end of `--plain`. It turns lines into presses and pages into lines of text."""
