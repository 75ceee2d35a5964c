"""The games that Cantina knows the rules of."""

from typing import Any

from games.game import Game
from games.illegal import IllegalMove
from games.jabbas_palace import JABBAS_PALACE
from games.language import gettext as _
from games.phrases import either, quoted
from games.sabacc import SABACC

GAMES: dict[str, Game[Any, Any]] = {
    JABBAS_PALACE.id: JABBAS_PALACE,
    SABACC.id: SABACC,
}


def rules_for(game: str, version: int | None = None) -> Game[Any, Any]:
    """Without a version, the newest."""
    if not isinstance(game, str) or game not in GAMES:
        raise IllegalMove(_('"game" must be %(games)s, not %(given)s.'), games=either(GAMES), given=quoted(game))
    newest = GAMES[game]
    if version is None:
        return newest
    for rules in (newest, *newest.earlier):
        if rules.version == version:
            return rules
    rule = _('Version %(given)s of the rules of %(game)s is not known here: "rules" can be %(newest)s at most.')
    raise IllegalMove(rule, given=version, game=newest.title, newest=newest.version)
