"""Nonograms of things from the library of pictures."""
