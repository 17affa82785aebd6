"""Making mazes. `generate.py` tells how.

Edition 2 of the dailies is made here, from full grids of squares and triangles walked corner to
corner. Before changing what those come out as, give that edition a copy, as edition 1 has. The
shipped levels in the shapes of pictures are made here too, and players' saves know them by text.
"""
