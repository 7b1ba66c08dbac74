"""A grid of cells to draw on, with block letters and pixel pictures."""
