from django.urls import include, path

from api import streams
from tournament.http import refusals
from tournament.http.health import healthz
from tournament.pages import live

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("live/", live.stream, name="live"),
    path("api/v1/leagues/<slug:slug>/stream/", streams.LeagueStream.as_view()),
    path("api/v1/games/<str:id>/stream/", streams.GameStream.as_view()),
    path("api/v1/", include("api.urls")),
    path("", include("tournament.pages.urls")),
]

handler400 = refusals.bad_request
handler404 = refusals.not_found
handler500 = refusals.server_error
