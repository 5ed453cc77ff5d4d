"""The one folder that Parlour writes to."""

import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def open_data_dir() -> Path:
    chosen = os.environ.get("PARLOUR_DATA_DIR") or user_data_path("parlour", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't write to the data folder {folder}: {error.strerror}. "
            "Choose another with --data-dir."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    try:
        # A full disk or a power cut can leave it empty.
        if not path.exists() or not path.read_text().strip():
            path.touch(mode=0o600)
            with path.open("a") as file:  # If two first starts both write, both use the first line.
                file.write(f"{secrets.token_urlsafe(50)}\n")
        return path.read_text().strip().splitlines()[0]
    except OSError as error:
        raise ImproperlyConfigured(f"Can't use the secret key {path}: {error.strerror}.") from None
