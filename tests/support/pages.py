"""Reads a page as a player would: its words and its forms."""

import re
from dataclasses import dataclass
from functools import cached_property

from selectolax.lexbor import LexborHTMLParser


def words(node):
    return " ".join(node.text().split()) if node else ""


@dataclass
class Form:
    verb: str
    label: str
    hidden: dict
    filled: dict
    choices: dict

    @classmethod
    def read(cls, node):
        hidden, filled, choices = {}, {}, {}
        for field in node.css("input"):
            name, value = field.attributes["name"], field.attributes.get("value") or ""
            match field.attributes.get("type"):
                case "hidden":
                    hidden[name] = value
                case "radio" | "checkbox":
                    choices.setdefault(name, []).append(value)
                    if "checked" in field.attributes:
                        filled.setdefault(name, []).append(value)
                case _:
                    filled[name] = value
        for field in node.css("select"):
            chosen = field.css_first("[selected]") or field.css_first("option")
            filled[field.attributes["name"]] = chosen.attributes["value"] or ""
            choices[field.attributes["name"]] = [o.attributes["value"] for o in field.css("option")]
        for field in node.css("textarea"):
            filled[field.attributes["name"]] = field.text()
        button = node.css_first("button")
        return cls(hidden.get("do", ""), words(button), hidden, filled, choices)

    def data(self, **values):
        return {**self.hidden, **self.filled, **values}


class Page:
    def __init__(self, html):
        self.html = html

    @cached_property
    def dom(self):
        return LexborHTMLParser(self.html)

    @cached_property
    def forms(self):
        """Every form but the language picker, which changes nothing but a cookie."""
        forms = self.dom.css('form[method=post]:not([action="/language"])')
        return [Form.read(node) for node in forms]

    @property
    def verbs(self):
        return {field.attributes["value"] for field in self.dom.css("form > [name=do]")}

    @property
    def headline(self):
        return self.text("h1")

    @property
    def notice(self):
        return self.text("#notice > p, p[role=alert]")

    @property
    def secret(self):
        return self.text(".secret b")

    @property
    def clock(self):
        face = self.dom.css_first(".face")
        return int(face.attributes["data-left"]) if face else None

    @property
    def is_over(self):
        return self.text(".eyebrow") in ("Game over", "You won!")

    def text(self, selector="main"):
        return words(self.dom.css_first(selector))

    def texts(self, selector):
        return [words(node) for node in self.dom.css(selector)]

    def forms_for(self, verb):
        return (Form.read(field.parent) for field in self.dom.css(f'[name=do][value="{verb}"]'))

    def form(self, verb, **values):
        """The form for `verb` whose hidden fields agree with `values`."""
        for form in self.forms_for(verb):
            if all(form.hidden.get(k, str(v)) == str(v) for k, v in values.items()):
                return form
        raise LookupError(f"No {verb} {values} under {self.headline!r}, only {sorted(self.verbs)}")


def without_csrf(html):
    return re.sub(r'(name="csrfmiddlewaretoken" value=")[^"]*', r"\1", html)


def step_menu(regions):
    """Writes a step that was sent alone into the menu's forms, as taps.js does."""
    if sent := regions.pop("step", None):
        field = f'name="step" value="{Page(sent).text("#step")}"'
        regions["options"] = re.sub('name="step" value="[^"]*"', field, regions["options"])
