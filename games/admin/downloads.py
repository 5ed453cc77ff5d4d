from django.http import HttpResponse
from django.utils.text import slugify


def download(csv: str, name: str) -> HttpResponse:
    return HttpResponse(
        csv.encode("utf-8-sig"),  # Without the mark, Excel garbles accents.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="parlour-{slugify(name)}.csv"'},
    )
