"""A sentence for each of a league's events."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournament.competition.results import Result
from tournament.log import calendar_events, floor_events, judging_events
from tournament.log import league_events as ev
from tournament.log.codec import Fact
from tournament.log.import_events import ImportUndone
from tournament.queries.round_words import round_name, table_name
from tournament.queries.setting_words import changed_settings
from tournament.queries.wording import ruling_title
from tournament.state.rounds import is_logged
from tournament.state.season import Season

MOST_NAMED = 12


@dataclass(frozen=True)
class Chronicler:
    season: Season
    names: Mapping[int, str]
    notes: Mapping[int, str]
    """The reasons for rulings. What players say in a dispute is not for everyone, so it is never told here."""

    def tell(self, event: Fact, revision: int) -> str:
        """An event's sentence names its fields, and those that are not plain numbers are put into words."""
        sentence = _sentence(event)
        told = sentence % (vars(event) | _place(event) | self._people(event) | self._particulars(event, revision))
        return capfirst(told) if sentence.startswith("%(where)s") else told

    def _people(self, event: Fact) -> dict[str, str]:
        fields = vars(event)
        one = {key: self.names[fields[key]] for key in ("player", "kept") if fields.get(key)}
        return one | {key: self._listed(fields[key]) for key in ("players", "order") if key in fields}

    def _particulars(self, event: Fact, revision: int) -> dict[str, object]:
        match event:
            case ev.SettingsChanged(settings):
                return {"settings": changed_settings(self.season.former_settings[revision], settings)}
            case (
                ev.RemindersSent(moment)
                | ev.DateReached(moment)
                | ev.TimerSet(ends_at=datetime() as moment)
                | calendar_events.AbsenceAnnounced(date=moment)
                | calendar_events.AbsenceWithdrawn(date=moment)
            ):
                return {"when": date_format(self.season.settings.calendar.local(moment), "j F Y, H:i T")}
            case ev.TablesSeated(tables=seated):
                return {"tables": ", ".join(map(str, list(seated)[:MOST_NAMED])) + "…" * (len(seated) > MOST_NAMED)}
            case ev.ResultReported(round, table, result=result) | ev.ResultConfirmed(round, table, result=result):
                return {"result": self._placed(round, table, result, revision)}
            case ev.RulingMade(round=at_round, table=at_table, result=result_set):
                placed = f" {self._placed(at_round or 0, at_table or 0, result_set, revision)}." if result_set else ""
                return {"title": ruling_title(event, self.names) + placed, "reason": self.notes[event.note]}
            case ev.RulingReversed(note=note):
                return {"reason": self.notes[note]}
        return {}

    def _listed(self, players: Sequence[int]) -> str:
        named = ", ".join(self.names[player] for player in players[:MOST_NAMED])
        more = len(players) - MOST_NAMED
        return _("%(named)s and %(more)s more") % {"named": named, "more": more} if more > 0 else named

    def _placed(self, round: int, number: int, result: Result, revision: int) -> str:
        table = self.season.tables.get((round, number))
        then = (players for until, players in self.season.former_seats.get((round, number), ()) if until > revision)
        seated = next(then, table.players if table else ())
        placed = sorted(zip(result.places, seated, strict=False), key=lambda pair: pair[0])
        return ", ".join(f"{place}. {self.names[player]}" for place, player in placed)


def _place(event: Fact) -> dict[str, str]:
    round, table = getattr(event, "round", None), getattr(event, "table", None)
    return {"where": table_name(round, table) if table else round_name(round)} if round else {}


def _sentence(event: Fact) -> str:
    return _exception(event) or str(_SENTENCES[type(event)])


def _exception(event: Fact) -> str | None:
    """For events that can also say the opposite of their name."""
    match event:
        case ev.PlayersEnrolled(guests=True):
            return _("Playing as guests: %(players)s.")
        case ImportUndone(players=()):
            return _("Import %(number)s is taken back.")
        case ev.GameChosen(round=None):
            return _("The game of the next round is chosen.")
        case ev.TablesSeated(round=round) if is_logged(round):
            return _("These games of %(where)s are taken back: %(tables)s.")
        case ev.KeptApart(apart=False):
            return _("These players may meet again: %(players)s.")
        case ev.PlayerHeld(table=None):
            return _("%(player)s may sit at any table again.")
        case ev.ByeSet():
            return _bye(event)
        case ev.TimerSet(ends_at=None):
            return _("The clock of round %(round)s is stopped.")
        case ev.DisputeOpened(move=None):
            return _("Dispute %(dispute)s questions the result of %(where)s.")
    return None


def _bye(event: ev.ByeSet) -> str | None:
    if event.round is None:
        return _("%(player)s will have a bye.") if event.granted else _("%(player)s will not have a bye after all.")
    return None if event.granted else _("%(player)s no longer has a bye in round %(round)s.")


_SENTENCES = {
    ev.LeagueCreated: gettext_lazy("The league is created."),
    ev.SettingsChanged: gettext_lazy("The league's settings are changed: %(settings)s."),
    ev.SeasonEnded: gettext_lazy("The season ends."),
    ev.SeasonReopened: gettext_lazy("The season is reopened."),
    ev.PlayersEnrolled: gettext_lazy("Joining the league: %(players)s."),
    ev.GuestsAdmitted: gettext_lazy("Members from now on: %(players)s."),
    ImportUndone: gettext_lazy("Import %(number)s is taken back. Leaving the league: %(players)s."),
    ev.PlayerDropped: gettext_lazy("%(player)s drops out."),
    ev.PlayerReturned: gettext_lazy("%(player)s returns."),
    ev.PlayersMerged: gettext_lazy("Two entries for %(kept)s are merged."),
    ev.RemindersSent: gettext_lazy("Reminders for %(when)s fall due."),
    ev.DateReached: gettext_lazy("The calendar reaches %(when)s."),
    calendar_events.DatesTakenBack: gettext_lazy("Dates that were reached by mistake are taken back."),
    calendar_events.AbsenceAnnounced: gettext_lazy("%(player)s will miss %(when)s."),
    calendar_events.AbsenceWithdrawn: gettext_lazy("%(player)s can come on %(when)s after all."),
    ev.CheckInOpened: gettext_lazy("Check-in opens."),
    ev.CheckInClosed: gettext_lazy("Check-in closes."),
    ev.CheckedIn: gettext_lazy("Checked in: %(players)s."),
    ev.CheckedOut: gettext_lazy("%(player)s is checked out."),
    ev.KeptApart: gettext_lazy("These players are to be kept apart: %(players)s."),
    ev.PlayerHeld: gettext_lazy("%(player)s is to stay at table %(table)s."),
    ev.ByeSet: gettext_lazy("%(player)s has a bye in round %(round)s."),
    ev.RoundDrafted: gettext_lazy("A seating is drafted."),
    ev.DraftDiscarded: gettext_lazy("The draft is discarded."),
    ev.RoundPublished: gettext_lazy("Round %(round)s is published."),
    ev.TablesSeated: gettext_lazy("The seating of round %(round)s changes at these tables: %(tables)s."),
    ev.GameChosen: gettext_lazy("The game of %(where)s is chosen."),
    ev.GameLogged: gettext_lazy("%(where)s is logged, with %(players)s."),
    ev.TimerSet: gettext_lazy("Round %(round)s is to end on %(when)s."),
    floor_events.ClockPaused: gettext_lazy("The clock of round %(round)s is paused."),
    floor_events.ClockResumed: gettext_lazy("The clock of round %(round)s runs again."),
    floor_events.ExtraTimeSet: gettext_lazy("%(where)s has %(minutes)s min of extra time."),
    floor_events.PublishingHeld: gettext_lazy("Round %(round)s waits for someone to publish it."),
    floor_events.PublishingResumed: gettext_lazy("Cantina may publish round %(round)s by itself again."),
    floor_events.JudgeCalled: gettext_lazy("%(player)s calls a judge to %(where)s."),
    floor_events.CallWithdrawn: gettext_lazy("%(player)s no longer needs a judge at %(where)s."),
    floor_events.CallTaken: gettext_lazy("The call from %(where)s is taken."),
    floor_events.WarningGiven: gettext_lazy("Warning %(warning)s is given to %(player)s."),
    floor_events.PlayerDisqualified: gettext_lazy("Warning %(warning)s disqualifies %(player)s."),
    floor_events.WarningWithdrawn: gettext_lazy("Warning %(warning)s is withdrawn."),
    ev.GameAttached: gettext_lazy("A record of %(where)s begins."),
    ev.ResultReported: gettext_lazy("%(player)s reports %(where)s: %(result)s."),
    ev.ResultObjected: gettext_lazy("%(player)s objects to the result of %(where)s."),
    ev.ResultConfirmed: gettext_lazy("%(where)s is confirmed: %(result)s."),
    ev.ResultWithdrawn: gettext_lazy("The result of %(where)s is withdrawn."),
    judging_events.ReportWithdrawn: gettext_lazy("What %(player)s said of the result of %(where)s is withdrawn."),
    judging_events.RecordDetached: gettext_lazy("The record of %(where)s is detached."),
    judging_events.TableRestored: gettext_lazy("%(where)s is again as it was before ruling %(ruling)s."),
    ev.TieDecided: gettext_lazy("The tie at %(where)s is decided in this order: %(order)s."),
    ev.DisputeOpened: gettext_lazy("Dispute %(dispute)s questions a move at %(where)s."),
    ev.DisputeAnswered: gettext_lazy("Dispute %(dispute)s is answered."),
    ev.RulingMade: gettext_lazy("Ruling %(ruling)s: %(title)s “%(reason)s”"),
    ev.RulingReversed: gettext_lazy("Ruling %(ruling)s is reversed. “%(reason)s”"),
}
