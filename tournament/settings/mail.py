"""Mail is off until EMAIL_URL names a server."""

import re
from email.utils import quote
from urllib.parse import unquote

from tournament.settings import environment

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
_server = environment.url("EMAIL_URL", set(_PORTS), "smtp+tls://user:password@mail.example.org:587")

MAIL_ENABLED = _server is not None
# The longest wait of RFC 5321, section 4.5.3.2. A client that gives up sooner sends a letter that has arrived again.
EMAIL_TIMEOUT = 600
DEFAULT_FROM_EMAIL = environment.text("EMAIL_FROM") or "Cantina <cantina@localhost>"
if _named := re.fullmatch(r'([^"]*[,:;@][^"]*?) *(<[^<>]+>)', DEFAULT_FROM_EMAIL):  # Such a name needs its quotes.
    DEFAULT_FROM_EMAIL = f'"{quote(_named[1])}" {_named[2]}'

if _server:
    EMAIL_HOST = _server.hostname
    EMAIL_PORT = _server.port or _PORTS[_server.scheme]
    EMAIL_HOST_USER = unquote(_server.username or "")
    EMAIL_HOST_PASSWORD = unquote(_server.password or "")
    EMAIL_USE_TLS = _server.scheme == "smtp+tls"
    EMAIL_USE_SSL = _server.scheme == "smtps"
