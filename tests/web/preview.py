"""A list's preview, filled in and sent as a browser would."""

from bs4 import BeautifulSoup

from tests.web.conftest import fields_of, press


class Preview:
    def __init__(self, client, hall, text, **fields):
        self.client = client
        self._show(
            client.post(f"/o/{hall.slug}/entries/import/", {"text": text, **fields}, follow=True)
        )

    def _show(self, answer):
        self.answer, self.page = answer, BeautifulSoup(answer.text, "html.parser")
        self.form = self.page.select_one("main form")
        self.typed = {}
        return self

    @property
    def text(self):
        return " ".join(self.page.get_text(" ").split())

    def sections(self):
        """The source lines under each heading or, for an entry on no line, its players."""
        return {
            section.h2.text.rpartition(" (")[0]: [
                row.select_one(".listed__source").text.strip() or row.b.text
                for row in section.select(".listed")
            ]
            for section in self.page.select("section:has(.listed)")
        }

    def row(self, containing):
        return next(row for row in self.page.select(".listed") if containing in row.summary.text)

    def edit(self, containing, **fields):
        prefix = self.row(containing).input["name"].removesuffix("shown")
        for name, value in fields.items():
            assert self.form.find(attrs={"name": prefix + name}), name
            self.typed[prefix + name] = value
        return self

    def choose(self, name, value):
        assert self.form.find("select", attrs={"name": name}), name
        self.typed[name] = value
        return self

    def update(self):
        return self.press("Atualizar")

    def save(self):
        return self.press(self.page.select_one(".list-dock button").get_text(strip=True))

    def press(self, label):
        return self._show(press(self.answer, label, **self.typed))

    def fields(self):
        return {name: values[-1] for name, values in fields_of(self.form).items()}
