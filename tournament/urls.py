from django.urls import include, path

from tournament.http import refusals
from tournament.http.health import healthz

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("api/v1/", include("api.urls")),
    path("", include("tournament.pages.urls")),
]

handler400 = refusals.bad_request
handler404 = refusals.not_found
handler500 = refusals.server_error
