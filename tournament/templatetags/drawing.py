"""Keeping markup. A game's page is dozens of small pieces, and every player's phone asks for it again at every move."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, wraps
from hashlib import blake2b
from typing import Any, ParamSpec

from django.template.base import FilterExpression, Node, NodeList, Parser, Token, token_kwargs
from django.template.context import Context
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from tournament.state.caches import SizedCache

Arguments = ParamSpec("Arguments")

_pieces: SizedCache[Hashable, SafeString] = SizedCache(4 * 2**20, lambda piece: 1_000 + len(piece))


def drawn_once(draw: Callable[Arguments, SafeString]) -> Callable[Arguments, SafeString]:
    """For a piece that depends on nothing but its arguments and the language."""

    def draw_in(language: str | None, /, *args: Any, **kwargs: Any) -> SafeString:
        return draw(*args, **kwargs)

    # Typed, or a user's text would be taken for safe markup that equals it.
    kept: Callable[..., SafeString] = lru_cache(maxsize=2048, typed=True)(draw_in)

    @wraps(draw)
    def drawn(*args: Arguments.args, **kwargs: Arguments.kwargs) -> SafeString:
        return kept(get_language(), *args, **kwargs)

    return drawn


def kept(parser: Parser, token: Token) -> Node:
    """`{% kept view=view seat=seat %}…{% endkept %}`: part of a game's table, drawn again only when it would differ.

    It sees only `rules` and the plain values that are named here. Of `view`, only the entries that it reads count.
    """
    arguments = token_kwargs(token.split_contents()[1:], parser)
    content = parser.parse(["endkept"])
    parser.delete_first_token()
    return Kept(arguments, content)


class Kept(Node):
    def __init__(self, arguments: Mapping[str, FilterExpression], content: NodeList) -> None:
        self.arguments, self.nodelist = arguments, content
        self.entries: tuple[str, ...] = ()
        """Those of the view that it has ever read."""

    def render(self, context: Context) -> SafeString:
        values = {name: argument.resolve(context) for name, argument in self.arguments.items()}
        view, rules = Watched(values.pop("view")), context["rules"]

        def key(entries: tuple[str, ...]) -> Hashable:
            seen = repr([get_language(), entries, values, *map(view.whole.get, entries)])
            return self, rules, blake2b(seen.encode(), digest_size=16).digest()

        if (piece := _pieces.get(key(self.entries))) is None:
            piece = self.nodelist.render(context.new(values | {"view": view, "rules": rules}))
            self.entries = entries = tuple(sorted({*self.entries, *view.read}))
            _pieces.keep(key(entries), piece)
        return piece


class Watched:
    def __init__(self, whole: Mapping[str, object]) -> None:
        self.whole = whole
        self.read: set[str] = set()

    def __getitem__(self, entry: str) -> object:
        self.read.add(entry)
        return self.whole[entry]
