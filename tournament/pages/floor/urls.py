from django.urls import include, path

from tournament.pages.floor import tables, warnings

TABLE = "rounds/<int:round>/tables/<int:table>/"

in_a_league = [
    path("rounds/<int:round>/pause/", tables.pause, name="round-pause"),
    path(f"{TABLE}extra-time/", tables.extra_time, name="table-extra-time"),
    path(f"{TABLE}as-it-stands/", tables.count, name="table-count"),
    path(f"{TABLE}call/", tables.call, name="table-call"),
    path("warnings/", warnings.overview, name="warnings"),
    path("warnings/players/<int:player>/", warnings.give, name="warning-give"),
    path("warnings/<int:number>/withdraw/", warnings.withdraw, name="warning-withdraw"),
]

urlpatterns = [path("leagues/<slug:slug>/", include(in_a_league))]
