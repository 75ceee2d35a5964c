import stat
from concurrent.futures import ThreadPoolExecutor
from runpy import run_module

import pytest
from django.core.exceptions import ImproperlyConfigured

from tournament.settings import environment

pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")


@pytest.fixture
def settings_from(monkeypatch, tmp_path):
    monkeypatch.setenv("CANTINA_DATA", str(tmp_path / "data"))

    def read(module, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return run_module(f"tournament.settings.{module}")

    return read


def test_processes_that_start_together_agree_on_one_secret_key_that_only_its_owner_can_read(settings_from, tmp_path):
    with ThreadPoolExecutor(16) as pool:
        (key,) = set(pool.map(lambda _: environment.secret_key(), range(16)))
    (file,) = (tmp_path / "data").iterdir()
    assert file.read_text().strip() == key
    assert len(key) >= 50
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_an_emptied_secret_key_is_not_silently_replaced(settings_from, tmp_path):
    (environment.made(tmp_path / "data") / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match="secret-key is empty"):
        environment.secret_key()


def test_an_installed_cantina_keeps_its_data_with_the_users_own(monkeypatch, tmp_path):
    monkeypatch.setattr(environment, "IN_CHECKOUT", False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("CANTINA_DATA")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert environment.data_folder() == tmp_path / ".local/share/cantina"


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        ("storage", "DATABASE_URL", "hunter2"),
        ("storage", "DATABASE_URL", "mysql://club:hunter2@localhost/club"),
        ("storage", "DATABASE_URL", "postgres://club:hunter2#@localhost/club"),
        ("queue", "REDIS_URL", "localhost:6379"),
        ("queue", "REDIS_URL", "redis://:hunter2@localhost:port"),
        ("queue", "REDIS_URL", "rediss://:hunter2@localhost?ssl_cert_reqs=yes"),
        ("mail", "EMAIL_URL", "imap://club:hunter2@localhost"),
        ("security", "CANTINA_URL", "cantina.example.org"),
        ("security", "CANTINA_URL", "https://example.org/cantina"),
        ("security", "CANTINA_PROXIES", "-1"),
        ("security", "CANTINA_WEBHOOKS_ALLOW_PRIVATE", "perhaps"),
    ],
)
def test_a_bad_variable_is_named_and_its_value_is_not_repeated(settings_from, module, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        settings_from(module, **{name: value})
    assert "hunter2" not in str(refusal.value)


def test_mail_is_off_until_a_server_is_named(settings_from):
    assert not settings_from("mail")["MAIL_ENABLED"]
    mail = settings_from("mail", EMAIL_URL="smtp+tls://ana%40example.org:a%2Fb@mail.example.org")
    assert mail["MAIL_ENABLED"]
    assert (mail["EMAIL_HOST_USER"], mail["EMAIL_HOST_PASSWORD"]) == ("ana@example.org", "a/b")
    assert (mail["EMAIL_PORT"], mail["EMAIL_USE_TLS"], mail["EMAIL_USE_SSL"]) == (587, True, False)


def test_forwarded_headers_are_believed_only_behind_a_proxy(settings_from):
    assert settings_from("security")["SECURE_PROXY_SSL_HEADER"] is None
    assert settings_from("security", CANTINA_URL="https://cantina.example.org/")["SECURE_PROXY_SSL_HEADER"]
