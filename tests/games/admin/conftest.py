import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.models import Group, User

from games.decks.after_migrate import furnish


class Page:
    """An admin page, whose forms are sent as a browser would send them."""

    def __init__(self, client, response):
        self.client, self.response = client, response
        assert response.status_code == 200
        self.url = response.wsgi_request.get_full_path()

    @property
    def soup(self):
        return BeautifulSoup(self.response.content, "html.parser")

    @property
    def text(self):
        return " ".join(self.soup.get_text(" ").split())

    def column(self, name):
        return [cell.get_text() for cell in self.soup.select(f"#result_list .field-{name}")]

    def submit(self, **changes):
        form = self.soup.select_one("#content form[method=post]")
        data = {}
        for field in form.select("input[name], select[name], textarea[name]"):
            if (value := _value(field)) is not None:
                data.setdefault(field["name"], []).append(value)
        return Page(self.client, self.client.post(self.url, data | changes, follow=True))

    def act(self, action, *rows, **more):
        return self.submit(action=action, index=0, _selected_action=[r.pk for r in rows], **more)


def _value(field):
    if field.name == "select":
        option = field.select_one("[selected]")
        return option["value"] if option else ""
    if field.get("type") == "checkbox":
        return "on" if field.has_attr("checked") else None
    return None if field.get("type") in ("submit", "file") else field.get("value", "")


@pytest.fixture
def curator(db, client, settings):
    # Django's own admin templates lean on variables that may be missing.
    options = settings.TEMPLATES[0]["OPTIONS"] | {"string_if_invalid": ""}
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"OPTIONS": options}]
    furnish()
    user = User.objects.create_user("cleo", is_staff=True)
    user.groups.add(Group.objects.get(name="Curators"))
    client.force_login(user)
    return user


@pytest.fixture
def visit(curator, client):
    return lambda path: Page(client, client.get(f"/admin/games/{path}"))
