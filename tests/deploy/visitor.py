"""Someone who uses a server from outside, and verifies its certificate."""

import json
from urllib.parse import urljoin

import requests
from bs4 import BeautifulSoup

from tests.events import hand

PASSWORD = "zap, copas e espadilha"


class Visitor:
    def __init__(self, origin, authority=True, token=None):
        self.origin, self.token, self.session = origin, token, requests.Session()
        self.session.verify, self.session.trust_env = authority, False

    def get(self, path, **options):
        return self.session.get(urljoin(self.origin, path), timeout=30, **options)

    def submit(self, path, **typed):
        """The page's form that has those fields or, with none, the first in its main part."""
        page = self.get(path)
        page.raise_for_status()
        soup = BeautifulSoup(page.text, "html.parser")
        form = next(
            form
            for form in soup.select("main form[method=post]")
            if all(form.find(attrs={"name": name}) for name in typed)
        )
        given = {each["name"]: each.get("value", "") for each in form.select("input[type=hidden]")}
        answer = self.session.post(
            urljoin(page.url, form.get("action", "")),
            given | typed,
            headers={"Origin": self.origin},
            timeout=30,
        )
        assert (answer.status_code, bool(answer.history)) == (200, True), answer.text
        return answer

    def api(self, path, body=None, **options):
        answer = self.session.request(
            "POST" if body is not None or options else "GET",
            f"{self.origin}/api/v1/{path}",
            json=body,
            headers={"Authorization": f"Token {self.token}"} if self.token else {},
            timeout=60,
            **options,
        )
        assert answer.ok, answer.text
        return answer.json()

    def start_a_tournament(self, name):
        """From an uploaded list. Gives the slug."""
        plan = [{"format": "single-elimination"}]
        slug = self.api("tournaments/", {"name": name, "stages": plan})["slug"]
        rows = "".join(f"Dupla {n};Ana {n};João {n}\n" for n in range(1, 9))
        listed = f"Dupla;Jogador 1;Jogador 2\n{rows}"
        self.api(f"tournaments/{slug}/entries/import/", files={"file": ("lista.csv", listed)})
        self.api(f"tournaments/{slug}/draw/", {"publish": True})
        return slug

    def matches(self, slug):
        return self.api(f"tournaments/{slug}/matches/")["results"]

    def score(self, slug, points, number=1):
        match = self.matches(slug)[number - 1]
        self.api(f"matches/{match['id']}/events/", {"events": [hand(0, points)]})

    def see_a_hand_arrive(self, slug):
        with self.get(f"/t/{slug}/live/", stream=True) as stream:
            lines = stream.iter_lines(chunk_size=None)
            next(lines)
            self.score(slug, 9, number=2)
            for _, line in zip(range(20), lines, strict=False):
                if line.startswith(b"data:") and "<b>9</b>" in str(json.loads(line[5:] or "0")):
                    return
        raise AssertionError("the hand never came")

    def upload_a_large_archive(self, slug):
        """Larger than proxies take by default. Gives the copy's slug."""
        archive = json.dumps(self.api(f"tournaments/{slug}/archive/")) + " " * 20 * 2**20
        return self.api("archives/", files={"file": ("copa.json", archive)})["slug"]

    def log_in(self, name):
        self.submit("/login/", username=name, password=PASSWORD)

    def create_the_owner(self, link):
        self.submit(link, name="dona", password=PASSWORD, password_again=PASSWORD)

    def sign_up(self, address, mail, keeper):
        assert keeper in BeautifulSoup(self.get("/accounts/signup/").text, "html.parser").text
        self.submit("/accounts/signup/", first_name="Ana", email=address, password1=PASSWORD)
        self.submit(mail.last_link())
        assert self.get("/new/", allow_redirects=False).status_code == 200
