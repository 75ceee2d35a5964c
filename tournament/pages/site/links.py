"""Making the site's own markup work from a folder, with no server behind it."""

import posixpath
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

# What people type has its quotation marks escaped, so only the templates' own attributes match.
_ADDRESS = re.compile(r' (href|src)="(/[^"#]*)(#[^"]*)?"')
_SYMBOL = re.compile(r'<symbol id="([^"]+)"(.*?</symbol>)', re.DOTALL)
_IN_STYLES = re.compile(r'url\("([^":#]+)"\)')


def read_asset(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


def with_what_they_use(assets: set[str]) -> set[str]:
    """A stylesheet's pictures lie beside it."""
    styles = (name for name in assets if name.endswith(".css"))
    used = ((name, picture) for name in styles for picture in _IN_STYLES.findall(read_asset(name).decode()))
    return assets | {posixpath.join(posixpath.dirname(name), picture) for name, picture in used}


class Linker:
    """Rewrites the addresses of one page. `files` gives the file that stands for each address of the live site."""

    def __init__(self, path: str, files: Mapping[str, str]) -> None:
        self._folder, self._files = posixpath.dirname(path) or ".", files
        self.assets: set[str] = set()
        self._symbols: dict[str, str] = {}

    def rewrite(self, html: str) -> str:
        """A link to a page that was not exported becomes plain text."""
        return _ADDRESS.sub(self._attribute, html)

    def finish(self, html: str) -> str:
        """Browsers take no icon from another file on disk, so the page gets its own copy of those that it uses."""
        html = self.rewrite(html)
        return html.replace(
            "</body>", f'<svg class="sprite" aria-hidden="true">{"".join(self._symbols.values())}</svg></body>'
        )

    def _attribute(self, found: re.Match[str]) -> str:
        attribute, address, fragment = found[1], found[2], found[3] or ""
        if address.startswith(str(settings.STATIC_URL)):
            name = address.removeprefix(str(settings.STATIC_URL))
            if fragment:
                own = f"{Path(name).stem}-{fragment[1:]}"
                if drawing := _symbols_of(name).get(fragment[1:]):
                    self._symbols[own] = f'<symbol id="{own}"{drawing}'
                return f' {attribute}="#{own}"'
            self.assets.add(name)
            target: str | None = f"static/{name}"
        else:
            target = self._files.get(address)
        return f' {attribute}="{posixpath.relpath(target, self._folder)}{fragment}"' if target else ""


@cache
def _symbols_of(sprite: str) -> dict[str, str]:
    return dict(_SYMBOL.findall(read_asset(sprite).decode()))
