"""An answer that a browser saves as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def as_download(filename: str, media_type: str, content: bytes | str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(content, content_type=media_type, headers={"Content-Disposition": disposition})
