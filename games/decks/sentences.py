from django.utils import translation

from rooms.contract.words import Text


def say(text: Text) -> str:
    """`text` in the active language, as plain text that a page must still escape."""
    values = {name: say(value) if isinstance(value, Text) else value for name, value in text.values}
    count = values.get("count")
    if text.plural and isinstance(count, int):
        return translation.ngettext(text.message, text.plural, count) % values
    return translation.gettext(text.message) % values
