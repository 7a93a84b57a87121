async def test_with_no_token_even_this_machine_gets_no_metrics(serve):
    async with serve(metrics_token=None) as site:
        for headers in ({}, {"Authorization": "Bearer "}):
            refusal = await site.get("/metrics", headers=headers)
            assert (refusal.status, "--metrics-token" in refusal.body["message"]) == (403, True)


async def test_the_token_is_the_one_way_to_metrics(serve):
    async with serve(metrics_token="secret") as site:
        assert [(await site.get("/metrics", token)).status for token in (None, "wrong")] == [403, 403]
        assert "scorpion_sockets" in (await site.get("/metrics", "secret", headers={"Host": "node1"})).body
