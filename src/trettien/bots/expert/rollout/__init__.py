"""Samples deals that fit what was seen, and plays them to the end of the round."""
