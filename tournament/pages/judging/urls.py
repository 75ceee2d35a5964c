from django.urls import path

from tournament.pages.judging import disputes, history, records, repairs, replay, rulings

TABLE = "leagues/<slug:slug>/rounds/<int:round>/tables/<int:table>/"

urlpatterns = [
    path("games/<slug:id>/replay/", replay.replay, name="replay"),
    path("games/<slug:id>/repairs/", repairs.repairs, name="game-repairs"),
    path("games/<slug:id>/record.jsonl", records.download, name="record-download"),
    path("records/new/", records.upload, name="record-upload"),
    path(TABLE + "record/", records.attach, name="record-attach"),
    path("disputes/", disputes.queue, name="disputes"),
    path("leagues/<slug:slug>/disputes/", disputes.league_disputes, name="league-disputes"),
    path("leagues/<slug:slug>/disputes/<int:number>/", disputes.dispute, name="dispute"),
    path(TABLE + "dispute/", disputes.new_dispute, name="dispute-new"),
    path("leagues/<slug:slug>/rulings/new/", rulings.new_ruling, name="ruling-new"),
    path("leagues/<slug:slug>/history/", history.history, name="league-history"),
]
