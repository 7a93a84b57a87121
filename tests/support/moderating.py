"""A moderator of a site that `serve_inside` runs."""

from scorpion_server.accounts.blocklist import Blocklist
from scorpion_server.moderation.acts import ModeratorActs


def operator_of(site):
    return ModeratorActs(site.server.database, Blocklist(), None, "")


class Moderator:
    def __init__(self, site, credentials):
        self._site, self.token, self.id = site, credentials["token"], credentials["player"]["id"]

    async def ask(self, act, **body):
        return await self._site.post(f"/api/moderation/{act}", body, self.token)

    async def do(self, act, **body):
        reply = await self.ask(act, **body)
        assert reply.status == 200, reply
        return reply.body

    async def queue(self):
        items = (await self._site.fetch("/api/moderation/queue", self.token))["items"]
        return [(item["player"]["name"], item["race"], item["reasons"]) for item in items]

    async def log(self):
        return (await self._site.fetch("/api/moderation/log", self.token))["entries"]


async def appoint(site, name="Judge"):
    moderator = Moderator(site, await site.member(name))
    await operator_of(site).set_moderator(moderator.id, is_moderator=True)
    return moderator
