import re

from tests.support.server import ROOT


def test_every_stylesheet_means_the_same_by_a_tv():
    styles = "".join(path.read_text() for path in (ROOT / "static").rglob("*.css"))
    queries = {
        " ".join(query.split()) for query in re.findall(r"@media[^{]*device-height[^{]*", styles)
    }
    assert len(queries) == 1
