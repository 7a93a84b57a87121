from sqlalchemy import select

from scorpion_server.store.schema import push_subscriptions
from tests.support.peeking import rows_of
from tests.support.push_service import Browser


async def test_with_no_contact_a_push_service_is_given_the_address_that_the_browser_used(serve):
    async with serve(push_origins=["http://127.0.0.1:9"]) as site:
        token, body = (await site.guest())["token"], Browser("http://127.0.0.1:9/a").subscription
        await site.post("/api/me/push", body, token, headers={"X-Forwarded-Host": "cards.example.org"})
        assert await rows_of(site, select(push_subscriptions.c.subject)) == [("https://cards.example.org",)]
        refusal = await site.post("/api/me/push", body, token, headers={"Host": "not a host"})
        assert refusal.body["reason"] == "bad_host"
