"""How a site is set up, and its limits."""

from dataclasses import dataclass

MAX_BODY_BYTES = 4_000_000
MAX_MESSAGE_BYTES = 128_000
MAX_NAME, MAX_TITLE = 40, 200
MAX_RACERS, MAX_SOCKETS_A_RACE = 40, 120
MAX_RACE_MOVES = 5000
MAX_RACE_CELLS = 2500

MAKING_SECONDS = 60
"""For a puzzle that a visitor has asked for."""
TRUSTED_SECONDS = 300
"""For the site's own work, which on a first run has kernels to compile."""


@dataclass(frozen=True)
class Rate:
    burst: int
    each_second: float


# A class of 40 shares one address, so each of these is enough for 40 people at once.
REQUEST_RATE = Rate(2000, 100)
MAKING_RATE = Rate(120, 1)
"""For publishing puzzles and setting up races; and, counted apart, for distant dailies."""
MESSAGE_RATE = Rate(200, 40)
"""For one socket."""


@dataclass(frozen=True)
class StudioSettings:
    hosts: tuple[str, ...] = ()
    """The names that it answers to, besides `localhost` and addresses in figures."""
    lang: str | None = None


@dataclass(frozen=True)
class Settings:
    database: str
    redis: str | None = None
    public_url: str | None = None
    """The address that links and QR codes use, if not the one that each request came to."""
    title: str = ""
    theme: str = "auto"
    accent: str | None = None
    seed: str = ""
    """Gives the site dailies of its own."""
    insight: bool = True
    check_seconds: float = 10
    max_races: int = 200
    """How many may be live at once."""
    studio: StudioSettings | None = None
    lang: str | None = None
    """The one language of the site. Without it, the site follows each browser."""


def default_database() -> str:
    import platformdirs

    folder = platformdirs.user_data_path("puzzlewright", appauthor=False, ensure_exists=True)
    return f"sqlite:///{folder / 'site.db'}"
