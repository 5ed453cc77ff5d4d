"""The hashed, compressed copies of static files that the server hands out."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites `import` lines, or a module would be loaded twice under two names."""

    support_js_module_import_aggregation = True


def collect() -> None:
    """Only when a file has changed: it would otherwise be a third of every restart."""
    stamp, edition = Path(settings.STATIC_ROOT, ".edition"), _edition()
    if not stamp.exists() or stamp.read_text() != edition:
        call_command("collectstatic", verbosity=0, interactive=False, clear=stamp.exists())
        stamp.write_text(edition)


def _edition() -> str:
    digest = hashlib.sha256(version("servestatic").encode())
    files = {name: at.path(name) for finder in get_finders() for name, at in finder.list([])}
    for name in sorted(files):
        digest.update(name.encode() + Path(files[name]).read_bytes())
    return digest.hexdigest()
