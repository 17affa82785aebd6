"""Live races.

The database is the only truth. A node keeps a `Room` in memory for each race that it has sockets
for, judges its own players' moves, and acknowledges them once they are committed. Redis only
carries news between nodes: without it they are a second late, and lose nothing.
"""
