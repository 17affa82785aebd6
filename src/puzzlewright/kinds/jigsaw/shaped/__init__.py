"""Jigsaws whose text spells out their pieces: reading them, their curves, and their rules."""
