from django.urls import include, path

# Django tries each address in turn, and a game's page is asked for most.
AREAS = ("playing", "accounts", "organising", "leagues", "players", "judging", "floor", "files", "integrations")

urlpatterns = [path("", include(f"tournament.pages.{area}.urls")) for area in AREAS]
