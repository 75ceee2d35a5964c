from django.urls import path

from tournament.pages.integrations import mail, tokens, webhooks

urlpatterns = [
    path("mail/", mail.outbox, name="outbox"),
    path("tokens/", tokens.tokens, name="tokens"),
    path("tokens/<int:token>/revoke/", tokens.revoke, name="token-revoke"),
    path("leagues/<slug:slug>/webhooks/", webhooks.webhooks, name="webhooks"),
    path("leagues/<slug:slug>/webhooks/<int:webhook>/", webhooks.log, name="webhook"),
    path("leagues/<slug:slug>/webhooks/<int:webhook>/try/", webhooks.try_now, name="webhook-try"),
    path("leagues/<slug:slug>/webhooks/<int:webhook>/turns/", webhooks.set_turns, name="webhook-turns"),
    path("leagues/<slug:slug>/webhooks/<int:webhook>/remove/", webhooks.remove, name="webhook-remove"),
]
