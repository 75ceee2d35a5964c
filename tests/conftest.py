import pytest
from django.db import connection
from django.db.backends.sqlite3.base import DatabaseOperations

pytest_plugins = ["tests.club", "tests.fixtures.browser", "tests.fixtures.mail"]


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="add the installs and the long runs")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Leaves the long tests to --full, and marks the others by what they use, so that `-m` can choose them."""
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker("browser")
        if {"db", "transactional_db", "live_server"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")


@pytest.fixture(scope="session", autouse=True)
def flush_past_the_triggers():
    """Django empties SQLite with DELETE after a transactional test, and the log's triggers refuse that."""
    sql_flush = DatabaseOperations.sql_flush

    def without_triggers(*args, **kwargs):
        with connection.cursor() as cursor:
            triggers = cursor.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").fetchall()
        drops = [f'DROP TRIGGER "{name}"' for name, _ in triggers]
        return [*drops, *sql_flush(*args, **kwargs), *(sql for _, sql in triggers)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(DatabaseOperations, "sql_flush", without_triggers)
        yield
