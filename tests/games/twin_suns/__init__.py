"""A tiny third game, which shows that a game needs only a folder, a template and a line in the registry."""

from functools import partial
from pathlib import Path

from games.game import Game
from games.language import gettext_noop as _
from games.rulebook import Card, Entry, Rulebook, Section
from tests.games.twin_suns import play, present

TEMPLATES = Path(__file__).parent / "templates"

TWIN_SUNS: Game[play.Sky, int] = Game(
    id="twin-suns",
    title=_("Twin Suns"),
    min_seats=2,
    max_seats=4,
    rulebook=Rulebook(
        summary=_("Hold the brightest sun."),
        cards=tuple(Card(value, name, value, _("sun"), 2) for value, name in play.NAME.items()),
        sections=(Section(_("Playing"), (Entry(_("A round"), present.RULE),)),),
    ),
    moves=(play.Deal, play.Hold, play.Change, play.Showdown, play.Settle),
    start=play.start,
    apply=play.apply,
    chance=play.chance,
    legal=play.legal,
    view_type=present.SkyView,
    view=present.view,
    bot=present.bot,
    narrate=present.narrate,
    why_won=present.why_won,
    label=present.label,
    at_table=present.at_table,
    listed=present.listed,
    ask=present.ask,
    ask_outcome=present.ask_outcome,
    turns=play.SkyTurns(),
)

# A second version, in which it takes three points to win.
LONGER_SUNS = TWIN_SUNS.revised(start=partial(play.start, goal=3))
