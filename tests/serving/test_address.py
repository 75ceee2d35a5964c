import socket
from types import SimpleNamespace

import psutil
import pytest
from django.core.management import CommandError

from tournament.serving import address


def test_phones_are_given_the_wifi_address_and_not_a_containers_or_an_unplugged_one(monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "192.168.0.9", "wlan0": "192.168.1.23"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "eth0") for n in interfaces})
    names = address.names("0.0.0.0")
    assert names[0] == "192.168.1.23"
    assert {"172.17.0.1", socket.gethostname()} < set(names)


def test_an_ipv6_address_is_written_as_in_a_url():
    assert address.names("::1") == ["[::1]"]


def test_a_port_that_cannot_exist_is_refused():
    with pytest.raises(CommandError, match="There is no port 70000"):
        address.listen("127.0.0.1", 70000)


def test_a_visitor_who_falls_silent_is_not_waited_for_for_ever(monkeypatch):
    monkeypatch.setattr(address, "PATIENCE_SECONDS", 1)
    with address.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()) as visitor:
        visitor.sendall(b"GET")
        connection, _address = listener.accept()
        assert connection.recv(9) == b"GET"
        with connection, pytest.raises(BlockingIOError):
            connection.recv(1)


def test_only_a_new_address_is_a_change_of_network(monkeypatch):
    monkeypatch.setattr(address, "LOOK_SECONDS", 0)
    monkeypatch.delenv("CANTINA_URL", raising=False)
    now = ["192.168.1.23", "127.0.0.1"]
    monkeypatch.setattr(address, "names", lambda host: now)
    site, seen = address.Site("0.0.0.0", 8000), []
    for wifi in ([], ["192.168.1.23"], ["10.0.0.7"], ["10.0.0.7"], ["192.168.1.23"]):
        now = [*wifi, "127.0.0.1"]
        seen.append(site.has_moved() and site.url)
    assert seen == [False, False, "http://10.0.0.7:8000", False, "http://192.168.1.23:8000"]
