"""What there is to say of a record: the referee's findings, its irregularities, and doubts about where it belongs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from games.finding import Finding
from games.narration import why_placed
from games.phrases import Names, listed, sentences
from games.rules import Rules
from tournament.competition.results import Result
from tournament.log.game_events import GameStarted
from tournament.queries.games import seat_names
from tournament.queries.people import names_in_order, notes_of
from tournament.queries.round_words import table_name
from tournament.state.game import GameState, Step
from tournament.state.loading import load_game
from tournament.state.rounds import Table
from tournament.state.ruling_kinds import KINDS
from tournament.state.season import Season


@dataclass(frozen=True)
class Remark:
    contradiction: bool
    words: str
    steps: tuple[Step, ...]
    """The lines that it is about. Of those that clash, the last is the one at which the referee noticed."""
    made_at: datetime | None = None
    """For one that is about no line."""

    @property
    def at(self) -> datetime:
        return self.made_at or self.steps[-1].entry.at


def findings_in(game: GameState, names: Names) -> tuple[Remark, ...]:
    def remark(finding: Finding) -> Remark:
        # The referee counts lines as a file does, where the first move is line 2.
        clashing = tuple(game.steps[line - 2] for line in (*finding.claims, finding.line))
        return Remark(finding.kind == "contradiction", finding.words(names), clashing)

    return tuple(map(remark, game.match.findings))


def irregularities_in(game: GameState, names: Names, notes: Mapping[int, str] | None = None) -> tuple[Remark, ...]:
    """Each with its note, and with what the referee has stopped checking because of it."""
    found = [(each, game.steps[each.line - 2]) for each in game.match.irregularities]
    notes = notes_in([game]) if notes is None else notes
    return tuple(
        Remark(False, sentences(each.words(names), quoted_note(notes, step), each.unchecked(names)), (step,))
        for each, step in found
    )


def notes_in(games: Iterable[GameState]) -> dict[int, str]:
    """The words of their irregular lines, in one query at most."""
    steps = (game.steps[each.line - 2] for game in games for each in game.match.irregularities)
    wanted = [step.note for step in steps if step.note]
    return notes_of(wanted) if wanted else {}


def quoted_note(notes: Mapping[int, str], step: Step) -> str:
    return _("The note says: “%(note)s”") % {"note": notes[step.note]} if step.note else ""


def doubts_about(season: Season, table: Table, game: GameState) -> tuple[Remark, ...]:
    """Reasons to think that an attached record is not this table's, and changes that no judge has seen."""
    upload, words = game.setup.upload, []
    if upload and upload.twin and not (twin := load_game(upload.twin)).detached:
        where = (
            table_name(*twin.table_key) if twin.setup.league == game.setup.league else _("a table of another league")
        )
        words.append(_("The very same record is that of %(where)s.") % {"where": where})
    if upload and upload.differs and (own := result_of(season, table, game)):
        if table.result and table.result.places != own.places:
            words.append(_("The attached record gives other places than the result that counts."))
        else:
            words.append(_("The attached record gives other places than those that had been entered."))
    changed = _("The scorekeeper changed the options after move %(number)s.")
    return (
        *(Remark(False, said, (), game.first.at) for said in words),
        *(
            Remark(False, f"{changed % {'number': it.moves}} {setup_in_words(game, it.before, it.after)}", (), it.by.at)
            for it in game.scorekeepers_changes
        ),
    )


def result_of(season: Season, table: Table, game: GameState) -> Result | None:
    """What a finished record gives, by the table's seats."""
    seats = [season.now_known_as(player) for player in game.setup.players]
    result = Result.of(game.match.places, game.match.scores)
    return result.reordered([seats.index(player) for player in table.players]) if game.match.finished else None


def why_it_differs(season: Season, table: Table, game: GameState) -> str:
    """Why the places that count are not those of the table's finished record. Empty if they are."""
    own = result_of(season, table, game)
    if own is None or table.result is None or own.places == table.result.places:
        return ""
    forfeited = names_in_order([table.players[seat] for seat in sorted(table.forfeited)])
    unforfeited = replace(table, rulings=tuple(terms for terms in table.rulings if not KINDS[terms.kind].forfeits))
    counted = unforfeited.result
    if counted and counted.places == own.places:
        cause = ""
    elif counted and counted != table.confirmed:
        cause = _("A judge has set the result.")
    else:
        cause = _("Another result was entered for the table, and confirmed.")
    return sentences(
        _("The places that count are not those of the record."),
        cause,
        _("A ruling makes %(players)s forfeit.") % {"players": listed(forfeited)} if forfeited else "",
    )


def note_on_places(season: Season, table: Table, game: GameState | None) -> str:
    """What the table's places and scores cannot say for themselves."""
    if game is None or not (game.match.finished and (table.result or result_of(season, table, game) in table.versions)):
        return ""
    return why_it_differs(season, table, game) or why_placed(game.match, seat_names(game))


def upload_checks(game: GameState) -> list[tuple[bool, str]]:
    """What was checked of the file that a record came from, each with whether it is as it should be."""
    upload = game.setup.upload
    if upload is None:
        return []
    if upload.stray_stamps:
        lost = _("Its lines came from a download, but its header has lost the hash chain, so it may have been altered.")
        return [(False, lost)]
    if upload.head is None:
        return [(False, _("The file had no hash chain, so it was checked only against the rules."))]
    whole = _("The file's hash chain holds, and reaches its head.")
    short = _("The file is cut short. Its hash chain holds as far as it goes, but does not reach its head.")
    named = _("The names are those of the game that it was downloaded from, each in its own seat.")
    unnamed = _("The players' names are outside the chain, so they are unchecked.")
    return [
        (upload.reaches_head, whole if upload.reaches_head else short),
        (upload.names_checked, named if upload.names_checked else unnamed),
    ]


def setup_in_words(game: GameState, before: GameStarted, after: GameStarted) -> str:
    """What differs between two ways to begin the game."""
    rules = game.opening.rules
    changes = list(_options_changed(rules, rules.check_options(before.options), rules.check_options(after.options)))
    if before.players != after.players:
        changes.append((_("Seat order"), *(listed(names_in_order(setup.players)) for setup in (before, after))))
    words = _("%(what)s: %(now)s, instead of %(was)s.")
    return sentences(*(words % {"what": what, "was": was, "now": now} for what, was, now in changes))


def _options_changed(rules: Rules, before: Mapping[str, Any], after: Mapping[str, Any]) -> Iterator[Sequence[str]]:
    for option in rules.options:
        was, now = before[option.key], after[option.key]
        if option.kind == "counts":
            copies = _("Copies of %(card)s")
            yield from (
                (copies % {"card": name}, was[card], now[card])
                for card, name in option.counts
                if was[card] != now[card]
            )
        elif was != now:
            labels = {True: _("yes"), False: _("no")} if option.kind == "switch" else dict[Any, str](option.choices)
            yield option.label, labels.get(was, was), labels.get(now, now)
