from django.urls import path

from tournament.pages.series import organising, tables
from tournament.pages.site import downloads

urlpatterns = [
    path("series/", tables.series_list, name="series-list"),
    path("new-series/", organising.edit, name="series-new"),
    path("series/<slug:slug>/", tables.series, name="series"),
    path("series/<slug:slug>/embed/", tables.embed, name="series-embed"),
    path("series/<slug:slug>/standings.<slug:format>", tables.download, name="series-download"),
    path("series/<slug:slug>/site.zip", downloads.series_zip, name="series-site"),
    path("series/<slug:slug>/edit/", organising.edit, name="series-edit"),
    path("series/<slug:slug>/delete/", organising.delete, name="series-delete"),
    path("series/<slug:slug>/next-season/", organising.next_season, name="series-next"),
]
