"""Sends an export to the browser as a file."""

from django.http import HttpResponse
from django.utils.text import slugify

from games.decks.exporting import as_file


def download(csv: str, name: str) -> HttpResponse:
    return HttpResponse(
        as_file(csv),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="parlour-{slugify(name)}.csv"'},
    )
