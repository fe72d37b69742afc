"""The WebDriver commands that the flows use, which both engines take under their own names."""

from typing import NamedTuple


class Command(NamedTuple):
    marionette: str
    method: str
    path: str


NEW_SESSION = Command("WebDriver:NewSession", "POST", "")
END_SESSION = Command("WebDriver:DeleteSession", "DELETE", "")
RESIZE = Command("WebDriver:SetWindowRect", "POST", "/window/rect")
GO = Command("WebDriver:Navigate", "POST", "/url")
RUN = Command("WebDriver:ExecuteScript", "POST", "/execute/sync")
CLICK = Command("WebDriver:ElementClick", "POST", "/element/{id}/click")
TYPE = Command("WebDriver:ElementSendKeys", "POST", "/element/{id}/value")
SCREENSHOT = Command("WebDriver:TakeScreenshot", "GET", "/screenshot")

ANSWER_SECONDS = 60


class DriverError(Exception):
    def __init__(self, answer):
        super().__init__(f"{answer['error']}: {answer['message']}")
        self.code = answer["error"]
