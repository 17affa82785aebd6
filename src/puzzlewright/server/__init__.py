"""The site: dailies, shared puzzles, live races and insight for authors."""
