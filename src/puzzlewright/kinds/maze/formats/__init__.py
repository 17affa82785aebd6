"""Mazes as people draw them: in text, and as pictures."""
