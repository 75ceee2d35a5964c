from django.urls import include, path

from tournament.pages.leagues import calendar, explanation, home, ratings, rounds, sharing, standings
from tournament.pages.site import downloads

urlpatterns = [
    path("", home.home, name="home"),
    path("leagues/<slug:slug>/", standings.standings, name="standings"),
    path("leagues/<slug:slug>/standings/<int:player>/", explanation.standing, name="standing"),
    path("leagues/<slug:slug>/embed/", sharing.embed, name="embed"),
    path("leagues/<slug:slug>/placings/", standings.placings, name="placings"),
    path("leagues/<slug:slug>/placings/embed/", sharing.embed_placings, name="embed-placings"),
    path("leagues/<slug:slug>/site.zip", downloads.league_zip, name="league-site"),
    path("ratings/", ratings.ratings, name="ratings"),
    path("leagues/<slug:slug>/share/", sharing.share, name="league-share"),
    path("leagues/<slug:slug>/rounds/", rounds.rounds, name="rounds"),
    path("leagues/<slug:slug>/rounds/<int:round>/", rounds.one_round, name="round"),
    path("leagues/<slug:slug>/calendar.ics", calendar.calendar, name="calendar"),
    path("", include("tournament.pages.series.urls")),
]
