"""How much the studio takes on. docs/studio.md states these."""

MOST_UPLOAD_BYTES = 100_000_000
MOST_WORK_BYTES = 70_000_000
"""For the files of one piece of work, which in Base64 must still fit in an upload."""
MOST_FILES = 200
MOST_PUZZLES = 5000

KEPT_BYTES = 2_000_000_000
KEPT_SECONDS = 3600
"""An upload goes this long after its last use, or sooner to make room."""

PREVIEW_SECONDS, DOWNLOAD_SECONDS = 300, 900
SOLVING_SECONDS = 30
"""For the solver's search, and as long again for its reasons."""
MOST_WAITING = 90
"""Two for each of a class."""
SEARCH_MB = 1024
