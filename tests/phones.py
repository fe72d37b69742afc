"""Phones on a real server, without a browser: each has its cookies and its page."""

import html
import http.client
import re
from http.cookies import SimpleCookie


class Phone:
    def __init__(self, server, link):
        """It opens the link, and is then on the page that the link leads to."""
        self.server, self.cookies = server, SimpleCookie()
        self._request("GET", link)
        self.path = self._request("POST", link)[0].headers["Location"]

    def open(self, path=None, **headers):
        self.path = path or self.path
        answer, self.text = self._request("GET", self.path, **headers)
        assert answer.status == 200, self.path
        return self

    def refresh(self):
        return self.open(**{"X-Refresh": "background"})

    def attribute(self, name):
        return html.unescape(re.search(f'{name}="([^"]*)"', self.text)[1])

    @property
    def stream(self):
        return f"{self.attribute('data-stream')}&since={self.attribute('data-version')}"

    def post(self, path):
        assert self._request("POST", path)[0].status == 302

    def _request(self, method, path, body=None, **headers):
        headers["Cookie"] = "; ".join(f"{name}={each.value}" for name, each in self.cookies.items())
        if "csrftoken" in self.cookies:
            headers["X-CSRFToken"] = self.cookies["csrftoken"].value
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=60)
        connection.request(method, path, body, headers)
        answer = connection.getresponse()
        text = answer.read().decode()
        connection.close()
        for cookie in answer.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        return answer, text


def dupla_phone(server, slug, entry_id):
    link = server.api(f"tournaments/{slug}/entries/{entry_id}/link/")[1]["link"]
    return Phone(server, link).open()


def official_phone(server, slug, name, role="referee"):
    invited = server.api(f"tournaments/{slug}/staff/", {"name": name, "role": role})[1]
    return Phone(server, invited["link"])
