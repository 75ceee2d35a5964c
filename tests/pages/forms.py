"""Reading a page's forms as a browser would, hidden fields and all."""

from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Form:
    action: str
    values: dict = field(default_factory=dict)
    """What is sent if nothing is touched."""
    blanks: dict = field(default_factory=dict)
    """The name of each empty field -> its type."""
    buttons: list = field(default_factory=list)

    def press(self, client, button=None, **typed):
        """`button` is one of `buttons`, or the name of one."""
        if isinstance(button, str):
            button = next(each for each in self.buttons if each.get("name") == button)
        button = button or {}
        pressed = {button["name"]: button.get("value", "")} if "name" in button else {}
        return client.post(button.get("formaction", self.action), self.values | pressed | typed)


class _Reader(HTMLParser):
    def __init__(self, address):
        super().__init__()
        self.address, self.forms, self.form, self.select = address, [], None, None

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        name, kind = attrs.get("name"), attrs.get("type", "text")
        if tag == "form" and attrs.get("method") == "post":
            self.form = Form(attrs.get("action") or self.address)
            self.forms.append(self.form)
        elif self.form is None:
            return
        elif tag == "button" and kind != "button":
            self.form.buttons.append(attrs)
        elif tag == "select":
            self.select = name
        elif tag == "option" and ("selected" in attrs or self.select not in self.form.values):
            self.form.values[self.select] = attrs.get("value", "")
        elif tag in ("input", "textarea") and name:
            self._read_field(name, kind, attrs)

    def _read_field(self, name, kind, attrs):
        if kind in ("checkbox", "radio"):
            if "checked" in attrs:
                self.form.values.setdefault(name, []).append(attrs.get("value", "on"))
        elif attrs.get("value"):
            self.form.values[name] = attrs["value"]
        else:
            self.form.blanks[name] = kind

    def handle_endtag(self, tag):
        self.form = None if tag == "form" else self.form


def forms_on(client, address):
    """The posted forms in the page's main part."""
    reader = _Reader(address)
    reader.feed(client.get(address).text.partition("<main")[2].partition("</main>")[0])
    return reader.forms


def form_with(client, address, name):
    """The page's first form that has a field or a button of that name."""
    return next(
        form
        for form in forms_on(client, address)
        if name in (*form.values, *form.blanks, *(button.get("name") for button in form.buttons))
    )
