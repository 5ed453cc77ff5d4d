"""The index of a place's audio files, for the page that plays them.

A script can't work their addresses out, since the server puts a hash in each static file's name.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, JsonResponse
from django.templatetags.static import static
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rooms.contract.game import PARLOUR
from rooms.rendering.html import translate
from rooms.shelf import GAMES

# The `effects`, `loops` and `lines` of a place, each by its name.
Sounds = dict[str, dict[str, Any]]
_RECORDED_IN = "en"


@require_safe
@never_cache
def index(request: HttpRequest, place: str) -> JsonResponse:
    if place not in {PARLOUR, *(game.box.place for game in GAMES.values())}:
        raise Http404
    language = translation.get_supported_language_variant(translation.get_language())
    return JsonResponse(sounds_of(place, language))


@cache
def sounds_of(place: str, language: str = _RECORDED_IN) -> Sounds:
    """Returns a place's sounds, with the parlour's for any that it lacks."""
    own = _own_sounds(place, language)
    return {kind: sounds | own[kind] for kind, sounds in _own_sounds(PARLOUR, language).items()}


def _own_sounds(place: str, language: str) -> Sounds:
    def url(name: str) -> str:
        return static(f"{place}/audio/{name}.mp3")

    def wording(text: str, recording: str) -> dict[str, str]:
        if language == _RECORDED_IN:
            return {"text": text, "url": url(f"voice/{recording}")}
        return {"text": translate(language, text)}

    folder = finders.find(f"{place}/audio")
    names = sorted(path.stem for path in Path(folder).glob("*.mp3")) if folder else []
    loops = _read(f"{place}/audio/loops.json")
    return {
        "effects": {name: url(name) for name in names if name not in loops},
        "loops": {name: {"url": url(name), "seconds": seconds} for name, seconds in loops.items()},
        "lines": {
            key: [wording(text, f"{key}-{n}") for n, text in enumerate(texts, 1)]
            for key, texts in _read(f"{place}/audio/voice/lines.json").items()
        },
    }


def _read(name: str) -> Any:
    path = finders.find(name)
    return json.loads(Path(path).read_text(encoding="utf-8")) if path else {}
