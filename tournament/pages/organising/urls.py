from django.urls import include, path

from tournament.pages.organising import calendar, draft, entrant, founding, night, notices, roster, settings, tables

in_a_league = [
    path("night/", night.tonight, name="night"),
    path("night/door/", night.door, name="night-door"),
    path("night/draft/", draft.review, name="draft"),
    path("night/draft/make/", draft.make, name="draft-make"),
    path("night/draft/edit/", draft.edit, name="draft-edit"),
    path("night/draft/publish/", draft.publish, name="draft-publish"),
    path("night/draft/game/", tables.choose_game, name="draft-game"),
    path("night/<int:round>/<int:table>/game/", tables.choose_game, name="table-game"),
    path("night/add-table/", tables.add, name="table-add"),
    path("night/<int:round>/timer/", night.timer, name="round-timer"),
    path("night/<int:round>/<int:table>/seats/", tables.reseat, name="table-seats"),
    path("night/<int:round>/<int:table>/tie/", night.tie, name="table-tie"),
    path("projector/", notices.projector, name="projector"),
    path("rounds/<int:round>/print/", notices.print_round, name="round-print"),
    path("players/", roster.players, name="league-roster"),
    path("players/enrol/", roster.enrol, name="league-enrol"),
    path("players/sign-up/", roster.sign_up_link, name="league-sign-up"),
    path("players/cards/", roster.link_cards, name="league-link-cards"),
    path("players/<int:player>/", entrant.entrant, name="league-entrant"),
    path("players/<int:player>/change/", entrant.change, name="league-entrant-change"),
    path("settings/", settings.overview, name="league-settings"),
    path("settings/about/", settings.about, name="league-about"),
    path("settings/game/", settings.game_options, name="league-options"),
    path("settings/dates/", calendar.dates, name="league-calendar"),
    path("settings/dates/change/", calendar.change, name="league-calendar-change"),
    path("settings/dates/move/", calendar.move, name="league-calendar-move"),
    path("settings/end/", settings.end_season, name="season-end"),
    path("settings/reopen/", settings.reopen_season, name="season-reopen"),
    path("settings/new-season/", founding.new_season, name="season-new"),
    path("settings/rules/<slug:name>/", settings.section, name="league-setting"),
]

urlpatterns = [
    path("new-league/", founding.new_league, name="league-new"),
    path("leagues/<slug:slug>/", include(in_a_league)),
]
