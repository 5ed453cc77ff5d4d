"""`make messages`: updates and compiles the catalogs, and lists what they lack."""

import os
import sys

from django.conf import settings

from tests.translations import catalogs, checks

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
sentences, faults = catalogs.extract(), 0
for language in sys.argv[1:] or [code for code, _name in settings.LANGUAGES if code != "en"]:
    problems = list(checks.problems(catalogs.update(language, sentences)))
    print(f"{language}: {len(problems)} to mend", *problems[:5], sep="\n  ")
    faults += len(problems)
sys.exit(bool(faults))
