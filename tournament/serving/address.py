"""Where `serve` listens, and the names by which it is reached there."""

import errno
import ipaddress
import socket
import struct
import sys
import time

import psutil
from django.core.management import CommandError

from tournament.settings import environment

EVERYWHERE = {"0.0.0.0", "::"}
PATIENCE_SECONDS = 30
LOOK_SECONDS = 1


class Site:
    """The address that `serve` hands out, and the names that it answers to. A laptop's change with its network."""

    def __init__(self, host: str, port: int) -> None:
        self._host, self._port = host, port
        self._names, self._looked_at = names(host), time.monotonic()

    @property
    def url(self) -> str:
        return environment.text("CANTINA_URL").rstrip("/") or f"http://{self._names[0]}:{self._port}"

    @property
    def variables(self) -> dict[str, str]:
        return {"CANTINA_URL": self.url, "CANTINA_HOSTS": ",".join([*self._names, *environment.names("CANTINA_HOSTS")])}

    def has_moved(self) -> bool:
        """Wi-Fi that drops and comes back is no move, so an address that is lost counts for nothing."""
        if time.monotonic() < self._looked_at + LOOK_SECONDS:
            return False
        now, self._looked_at = names(self._host), time.monotonic()
        if set(now) <= set(self._names):
            return False
        self._names = now
        return True


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    except (OSError, OverflowError, ValueError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                problem = f"Port {port} is taken, perhaps by another Cantina. Stop that, or choose another with --port."
            case errno.EACCES:
                problem = f"Port {port} is kept for the system's use. Choose one above 1023 with --port."
            case _ if not 0 <= port < 2**16:
                problem = f"There is no port {port}. Choose one from 1024 to 65535 with --port."
            case _:
                problem = f"{host} is not an address of this machine. For a club's network, use --host 0.0.0.0."
        raise CommandError(problem) from error
    # A phone that leaves the Wi-Fi halfway through a request would keep its connection for ever. Each inherits these.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for direction in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
        listener.setsockopt(socket.SOL_SOCKET, direction, struct.pack("ll", PATIENCE_SECONDS, 0))
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, PATIENCE_SECONDS)
    return listener


def names(host: str) -> list[str]:
    """What a browser may put in its Host header. The first is the best one to hand to a phone."""
    if host not in EVERYWHERE:
        return [f"[{host}]" if ":" in host else host]
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        ipaddress.IPv4Address(address.address)
        for interface, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if interface in running and address.family == socket.AF_INET
    ]
    return [*map(str, sorted(addresses, key=_unlike_wifi)), "127.0.0.1", socket.gethostname(), ".local", host]


def _unlike_wifi(address: ipaddress.IPv4Address) -> tuple[bool, ...]:
    """Routers give out 192.168 or 10; containers and tunnels tend to have the other ranges."""
    first = address.packed[0]
    return address.is_loopback, address.is_link_local, first != 192, first != 10
