"""Cookies in answers that arrive late.

Opening a private link or signing in replaces a browser's cookies, while a live page may have a request under way
with the old ones. Django would answer that by deleting the session's cookie, or by renewing the old CSRF cookie.
"""

from django.conf import settings
from django.contrib.sessions import middleware
from django.http import HttpRequest, HttpResponse

from tournament.pages.polling import polled_etag


class SessionMiddleware(middleware.SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        if not request.session.modified:
            response.cookies.pop(settings.SESSION_COOKIE_NAME, None)
        csrf = response.cookies.get(settings.CSRF_COOKIE_NAME)
        if csrf and polled_etag(request) and csrf.value == request.COOKIES.get(csrf.key):
            del response.cookies[csrf.key]
        return response
