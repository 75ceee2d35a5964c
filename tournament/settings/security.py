"""Who may reach the site, and how. An https address in CANTINA_URL turns on everything that HTTPS allows."""

from datetime import timedelta

from django.core.exceptions import ImproperlyConfigured

from tournament.settings import environment

_site = environment.url("CANTINA_URL", {"http", "https"}, "https://cantina.example.org")
if _site and (_site.path.strip("/") or _site.query or _site.fragment):
    raise ImproperlyConfigured("CANTINA_URL must have no path: Cantina needs a host name or a port to itself.")
_https = _site is not None and _site.scheme == "https"

DEBUG = False
SECRET_KEY = environment.secret_key()
SITE_URL = f"{_site.scheme}://{_site.netloc}" if _site else "http://127.0.0.1:8000"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.names("CANTINA_HOSTS")]
if _site and _site.hostname:
    ALLOWED_HOSTS.append(f"[{_site.hostname}]" if ":" in _site.hostname else _site.hostname)
CSRF_TRUSTED_ORIGINS = [SITE_URL] if _site else []

PROXIES = environment.count("CANTINA_PROXIES", default=int(_https))
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if PROXIES else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https

# A private link is its path, so no referrer carries one. "no-referrer" would make forms send `Origin: null`,
# which the CSRF check refuses.
SECURE_REFERRER_POLICY = "strict-origin"
# Browsers ignore this header, with an error on the console, at a plain http address on a club's network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# Any site's script may call the API, but never with the visitor's cookies.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = ["accept", "authorization", "content-type", "idempotency-key", "if-none-match", "last-event-id"]
CORS_EXPOSE_HEADERS = ["content-disposition", "etag", "idempotent-replayed", "location", "retry-after"]

MAX_UPLOAD_BYTES = 20 * 2**20
DATA_UPLOAD_MAX_MEMORY_SIZE = 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # A form may have a few fields for each player of a large league.
DATA_UPLOAD_MAX_NUMBER_FILES = 20

WEBHOOKS_ALLOW_PRIVATE = environment.flag("CANTINA_WEBHOOKS_ALLOW_PRIVATE")

LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_ENGINE = "tournament.http.sessions"
SESSION_COOKIE_AGE = 180 * 24 * 3600  # A player opens their private link once, and it lasts the season.
PASSWORD_RESET_TIMEOUT = 2 * 3600
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

# A whole pub shares one address, so a lock is on one name from one address, and shuts nobody else out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_CLIENT_IP_CALLABLE = "tournament.http.guards.client_address"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False
