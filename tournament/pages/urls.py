from django.urls import include, path

AREAS = ("accounts", "organising", "leagues", "players", "playing", "judging", "floor", "files", "integrations")

urlpatterns = [path("", include(f"tournament.pages.{area}.urls")) for area in AREAS]
