from io import StringIO

from django.core.management import call_command


def export(kind, *flags):
    out = StringIO()
    call_command(f"export_{kind}", *flags, stdout=out)
    return out.getvalue()
