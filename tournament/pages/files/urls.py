from django.urls import path

from tournament.pages.files import exporting, importing

urlpatterns = [
    path("leagues/<slug:slug>/import/", importing.import_page, name="league-import"),
    path("leagues/<slug:slug>/import/<int:number>/undo/", importing.undo_page, name="league-undo-import"),
    path("leagues/<slug:slug>/export/", exporting.export_page, name="league-export"),
    path("leagues/<slug:slug>/export/<slug:subject>.<slug:format>", exporting.download, name="league-download"),
]
