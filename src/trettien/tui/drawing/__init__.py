"""Pictures: pure functions that put cards, seats and bars on a canvas."""
