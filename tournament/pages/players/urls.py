from django.urls import path

from tournament.pages.players import careers, club, joining, mail, own, plays

urlpatterns = [
    path("players/<int:player>/", careers.career, name="player"),
    path("p/<secret>/", own.open_link, name="private-link"),
    path("leagues/<slug:slug>/log/", plays.log, name="log-game"),
    path("leagues/<slug:slug>/log/<int:round>/<int:table>/take-back/", plays.withdraw, name="table-withdraw"),
    path("me/", own.me, name="me"),
    path("me/<slug:slug>/check-in/", own.check_in, name="me-check-in"),
    path("me/<slug:slug>/check-out/", own.check_out, name="me-check-out"),
    path("me/<slug:slug>/absence/", own.absence, name="me-absence"),
    path("me/<slug:slug>/leave/", own.leave, name="me-leave"),
    path("me/<slug:slug>/withdraw/", joining.withdraw, name="me-withdraw"),
    path("me/link/", own.new_link, name="me-new-link"),
    path("me/forget/", own.forget, name="me-forget"),
    path("me/mail/", mail.preferences, name="me-mail"),
    path("unsubscribe/<secret>/", mail.unsubscribe, name="unsubscribe"),
    path("join/<secret>/", joining.join, name="join"),
    path("club/", club.players, name="club"),
    path("club/players/<int:player>/", club.manage, name="club-player"),
    path("club/players/<int:player>/link/", club.new_link, name="club-player-new-link"),
    path("club/players/<int:player>/merge/", club.merge, name="club-player-merge"),
    path("club/players/<int:player>/erase/", club.erase, name="club-player-erase"),
]
