"""Sends an export to the browser as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.decks.exporting import as_file


def download(csv: str, name: str) -> HttpResponse:
    file_name = f"parlour-{slugify(name, allow_unicode=True)}.csv"
    return HttpResponse(
        as_file(csv),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, file_name)},
    )
