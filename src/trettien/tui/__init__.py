"""The Textual app. It shows views and sends moves; it knows no rule of the game."""
