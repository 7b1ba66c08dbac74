"""The Textual front end. It turns keys into presses and pages into pictures, and knows no rule."""
