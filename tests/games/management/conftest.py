from io import StringIO

import pytest
from django.core.management import call_command


@pytest.fixture
def run_import(tmp_path):
    def run(kind, text, *flags):
        (tmp_path / "list").write_text(text, "utf-8")
        out = StringIO()
        call_command(f"import_{kind}", tmp_path / "list", *flags, stdout=out)
        return out.getvalue()

    return run
