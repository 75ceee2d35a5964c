from django.urls import path

from tournament.pages.playing import deals, game, moves, practice, resigning, results, rules, scorekeeping

TABLE = "leagues/<slug:slug>/rounds/<int:round>/tables/<int:table>/"

urlpatterns = [
    path("practice/", practice.practice, name="practice"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("games/<slug:id>/", game.game_page, name="game"),
    path("games/<slug:id>/answer/", moves.answer, name="game-answer"),
    path("games/<slug:id>/undo/", moves.undo, name="game-undo"),
    path("games/<slug:id>/setup/", scorekeeping.change, name="game-setup"),
    path("games/<slug:id>/resign/", resigning.resign, name="game-resign"),
    path("games/<slug:id>/deals/", deals.deals, name="game-deals"),
    path(TABLE, results.table_page, name="table-result"),
    path(f"{TABLE}confirm/", results.confirm, name="table-confirm"),
    path(f"{TABLE}object/", results.object_to, name="table-object"),
    path(f"{TABLE}withdraw-report/", moves.withdraw, name="report-withdraw"),
    path(f"{TABLE}keep-score/", scorekeeping.start, name="table-keep-score"),
]
