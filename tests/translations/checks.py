"""Finds what is missing or broken in a catalog."""

import re

_PLACEHOLDER = re.compile(r"%(?:\(\w+\))?s|%%|%|\{\}")


def problems(catalog):
    for message in catalog:
        if message.id and (problem := _problem(message, catalog.num_plurals)):
            yield f"{message.id!r}: {problem}"


def _problem(message, plural_forms):
    forms = message.string if message.pluralizable else [message.string]
    if not all(forms) or message.fuzzy:
        return "not translated"
    if message.pluralizable and len(forms) != plural_forms:
        return f"needs {plural_forms} plural forms"
    wanted = set(_PLACEHOLDER.findall(message.id[1] if message.pluralizable else message.id))
    # A language may say "one" or "two" by the form of the noun, but its last form needs the count.
    optional = {"%(count)s"} if message.pluralizable else set()
    for form in forms:
        given = set(_PLACEHOLDER.findall(form))
        if not wanted - (set() if form is forms[-1] else optional) <= given <= wanted | optional:
            return f"has {sorted(given)}, and needs {sorted(wanted)}"
    return None
