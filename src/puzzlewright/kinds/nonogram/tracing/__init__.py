"""A fair nonogram from someone's picture.

`framing` crops it, `colours` finds its ground and its inks, `figure` decides what is inked, and
`cells` shrinks that to the grid. `pixels` takes pixel art as it is. `repair` makes the result fair,
and `report` tells the maker what happened. Only `options` is light enough to import at the start.
"""
