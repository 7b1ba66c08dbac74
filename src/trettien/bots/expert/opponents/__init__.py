"""What the expert believes about its rivals: their styles, and the hands that they may hold."""
