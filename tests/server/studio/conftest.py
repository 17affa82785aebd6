import pytest

from tests.support.studios import Maker, Studio


@pytest.fixture(scope="session")
def studio():
    with Studio() as started:
        yield started


@pytest.fixture
def arrive(studio, visit, tmp_path):
    """Open the first screen in a new browser. A request to anywhere else fails the test."""
    addresses, own = [], {studio.url}

    def open_studio(at=studio, **options):
        def listen(page):
            page.on("request", lambda request: addresses.append(request.url))

        own.add(at.url)
        options.setdefault("viewport", {"width": 1280, "height": 800})
        return Maker(visit(f"{at.url}/studio", before=listen, **options), tmp_path)

    yield open_studio
    assert [one for one in addresses if not one.startswith(("blob:", "data:", *own))] == []
