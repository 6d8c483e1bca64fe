"""A table with no browser and no socket."""

import json

from rulepress.project.playtest.playtest import Playtest
from rulepress.project.playtest.site import TableSite
from rulepress.project.serving.server import Request


class Page:
    """Asks as the page does."""

    def __init__(self, game, players=None, **options):
        self.playtest = Playtest(game, players, seed=1, **options)
        self.site = TableSite(self.playtest)
        self.look()

    def look(self):
        self.shown = json.loads(self.site(Request("/table", {})).body)
        return self.shown

    def send(self, **wish):
        body = json.dumps({"moment": self.shown["moment"], **wish}).encode()
        reply = self.site(Request("/table", {}, body))
        sent = json.loads(reply.body)
        if "moment" in sent:
            self.shown = sent
        return reply.status, sent

    def play(self, answers):
        for _ in range(answers):
            if self.shown["waits"]["for"] == "viewer":
                self.send(view=self.shown["waits"]["seat"])
            assert self.send(answer=0)[0] == 200
        return self

    @property
    def story(self):
        return [it["html"] for it in self.shown["story"]]

    def points(self, seat):
        (thing,) = (it for it in self.shown["seats"][seat]["things"] if it["id"] == "points")
        return int(thing["items"][0]["html"])
