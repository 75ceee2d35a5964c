import shutil

import pytest

from tests.processes.installation import Installation
from tests.processes.servers import PostgreSQL, Redis


@pytest.fixture(scope="session")
def full(request):
    return request.config.getoption("--full")


@pytest.fixture(scope="session")
def migrated_folder(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("migrated"))
    installation.output("migrate")
    return installation.data


@pytest.fixture(scope="session")
def postgresql(tmp_path_factory):
    """A server whose database `postgres` is migrated, to be copied for each test."""
    with PostgreSQL() as server:
        Installation(tmp_path_factory.mktemp("postgresql"), DATABASE_URL=server.url()).output("migrate")
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def laptop(tmp_path, migrated_folder):
    """SQLite, and the queue that needs no server."""
    with Installation(tmp_path) as installation:
        shutil.copytree(migrated_folder, installation.data)
        yield installation


@pytest.fixture
def cluster(tmp_path, postgresql, redis):
    url = postgresql.url(postgresql.new_database(template="postgres"))
    with Installation(tmp_path, DATABASE_URL=url, REDIS_URL=redis.url) as installation:
        yield installation


@pytest.fixture(params=["laptop", pytest.param("cluster", marks=pytest.mark.long)])
def cantina(request):
    return request.getfixturevalue(request.param)
