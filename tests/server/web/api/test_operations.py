import aiohttp
import pytest


@pytest.mark.parametrize(
    "trace",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=192.0.2.1"},
        {"X-Real-IP": "192.0.2.1"},
        {"Via": "1.1 proxy"},
        {"Host": "cards.example"},
        {"Host": "localhost.cards.example"},
    ],
)
async def test_metrics_answer_this_machine_but_not_what_its_proxy_passes_on(serve, trace):
    async with serve() as site:
        assert (await site.get("/metrics")).status == 200
        refusal = await site.get("/metrics", headers=trace)
        assert (refusal.status, "--metrics-token" in refusal.body["message"]) == (403, True)


async def test_metrics_refuse_a_proxy_that_shows_only_by_its_version_of_http(serve):
    async with serve() as site, aiohttp.ClientSession(version=aiohttp.HttpVersion10) as proxy:
        assert (await proxy.get(f"{site.urls[0]}/metrics")).status == 403


async def test_a_public_site_gives_metrics_to_nobody_without_a_token(serve):
    async with serve(public_url="https://cards.example") as site:
        assert (await site.get("/metrics")).status == 403


async def test_the_token_is_then_the_one_way_to_metrics(serve):
    async with serve(metrics_token="secret") as site:
        assert [(await site.get("/metrics", token)).status for token in (None, "wrong")] == [403, 403]
        assert "scorpion_sockets" in (await site.get("/metrics", "secret", headers={"Host": "node1"})).body
