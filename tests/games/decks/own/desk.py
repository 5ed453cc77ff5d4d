"""A host at the pages for own decks, whose forms are sent as a browser would send them."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.models import OwnDeck
from tests.support.pages import Page, words

JOKES = "Gravy / Custard\nThumb / Big toe\nMoon / Cheese"
JOKE_ROWS = [("Gravy", "Custard"), ("Thumb", "Big toe"), ("Moon", "Cheese")]
RIVERS = {
    "erosion": "wearing away of rock, by wind",
    "ox-bow lake": "a bend that is cut off",
    "névé": "snow that has been packed hard",
    "meander": "a bend in a river",
}
GLOSSARY = "\n".join(f"{word}: {meaning}" for word, meaning in RIVERS.items())


def office(count):
    return "\n".join(f"Clerk{number}x" for number in range(count))


class Tab(Page):
    """A page as it was when it was opened."""

    def __init__(self, client, response):
        super().__init__(response.content.decode())
        self.client, self.status = client, response.status_code
        self.path = response.wsgi_request.path

    @property
    def deck(self):
        assert self.path != "/decks/new", self.text()
        return OwnDeck.objects.get(share_id=self.path.split("/")[2])

    @property
    def rows(self):
        """What is stored now."""
        return list(self.deck.rows.values_list("first", "second"))

    @property
    def shown(self):
        return [tuple(words(cell) for cell in row.css("bdi")) for row in self.dom.css(".cells")]

    def value(self, selector):
        return self.dom.css_first(selector).attributes["value"]

    def reloaded(self):
        return opened(self.client, self.path)

    def press(self, label, within="main", **typed):
        [button] = [each for each in self.dom.css(f"{within} button") if words(each) == label]
        form = button
        while form.tag != "form":
            form = form.parent
        data = {}
        for field in (*form.css("input:not([type=file]), textarea, select"), button):
            if "name" in field.attributes and (value := _value(field)) is not None:
                data.setdefault(field.attributes["name"], []).append(value)
        assert typed.keys() <= data.keys()
        action = form.attributes.get("action") or self.path
        return Tab(self.client, self.client.post(action, data | typed, follow=True))

    def edit(self, place, label="Save", **typed):
        return self.press(label, f".rows li:nth-child({place})", **typed)

    def mend(self, *rows, label="Save the deck"):
        names = [box.attributes["name"] for box in self.dom.css(".mend input:first-of-type")]
        return self.press(label, **dict(zip(names, rows, strict=True)))


def opened(client, path):
    return Tab(client, client.get(path, follow=True))


def make(text=JOKES, kind="pairs", name="Our jokes", client=None, **more):
    """Posts the plain form. Bytes are uploaded as a file."""
    client = client or Client()
    given = {"file": SimpleUploadedFile("list", text)} if type(text) is bytes else {"text": text}
    data = {"name": name, "kind": kind, **given, **more}
    return Tab(client, client.post("/decks/new", data, follow=True))


def _value(field):
    if field.tag == "textarea":
        return field.text()
    if field.tag == "select":
        field = field.css_first("[selected]") or field.css_first("option")
    if field.attributes.get("type") == "radio" and "checked" not in field.attributes:
        return None
    return field.attributes.get("value") or ""
