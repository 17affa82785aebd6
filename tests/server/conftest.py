import pytest

from tests.support.servers import Node


@pytest.fixture(scope="session")
def database(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('site') / 'site.db'}"


@pytest.fixture(scope="session")
def node(database):
    with Node(database) as started:
        yield started.ready()


@pytest.fixture
def http(node):
    return node.http
