"""Nothing gives an open contest's seed to anybody, or its cards to somebody who has yet to play."""

import re

from scorpion_core.rules.deals import deal_of
from tests.support.contests import give_up, open_contest, seed_of, solve, start_go

A_CARD = re.compile(r"""["'][A2-9TJQK][SHCD]["'>]""")
OF_A_GAME = ("", "/analysis", "/tries", "/win")


async def test_no_route_or_frame_tells_of_a_go_until_the_contest_has_finished(serve, clock):
    async with serve() as site:
        solver, quitter, waiting, stranger = [await site.player() for _ in range(4)]
        contest = await open_contest(site, solver, quitter, waiting)
        seed, id_ = await seed_of(site, contest), contest["contest"]
        race = await start_go(solver, contest)
        assert (await solver.refusal("hint", race=race))["reason"] == "no_hints_in_contest"
        assert (await waiting.refusal("watch", race=race))["reason"] == "contest_not_watched"
        assert (await stranger.refusal("join", race=race))["reason"] == "not_seated"
        await solve(site, clock, solver, contest, 100)
        given_up = await give_up(quitter, contest)

        pages = [f"/{page}/{race}" for page in ("race", "review", "beat")] + [f"/contest/{id_}"]
        paths = [f"/api/races/{race}{part}" for part in (*OF_A_GAME, "/par")]
        paths += [f"/api/contests/{id_}", f"/api/contests/{id_}/earlier", "/api/races"]
        paths += [f"/api/me{part}" for part in ("", "/export", "/ghost", "/progress", "/contests", "/inbox")]
        paths += [f"/api/players/{solver.id}", f"/api/players/{solver.id}/games", *pages]
        for reader in (solver, quitter, waiting, stranger):
            for opponent in ("none", "ghost"):
                refusal = await reader.refusal("create", opponent=opponent, source={"race": race, "n": 0})
                assert refusal["reason"] == "source_contest_secret"
            if reader is not solver:
                for kind, fields in (("watch", {}), ("focus", {"seats": [0]}), ("join", {})):
                    assert (await reader.refusal(kind, race=race, **fields))["type"] == "error"
            seen = str([(await site.get(path, reader.token)).body for path in paths] + reader.seen)
            assert seed not in seen
            assert bool(A_CARD.search(seen)) == (reader in (solver, quitter))
        assert (await site.fetch("/api/lobby"))["featured"]["kind"] == "recording"
        for part in OF_A_GAME:
            assert (await site.get(f"/api/races/{race}{part}", waiting.token)).body[
                "reason"
            ] == "contest_secret"
        assert (await site.fetch(f"/api/races/{race}", quitter.token))["deal"] == list(deal_of(seed))
        assert (await site.fetch(f"/api/races/{given_up}/par", quitter.token))["par"] is None

        last = await start_go(waiting, contest)
        assert not A_CARD.search(str(await site.fetch(f"/api/contests/{id_}/earlier", waiting.token)))
        assert (await site.get(f"/api/races/{race}", waiting.token)).body["reason"] == "contest_secret"
        await waiting.send("resign", race=last)
        await waiting.result(last)
        record = await site.fetch(f"/api/races/{race}")
        assert (record["seed"], record["ranked"]) == (seed, False)
        assert id_ not in str([record, await stranger.create("ghost", source={"race": race})])


async def test_a_copy_of_its_cards_cannot_be_played_even_in_disguise(serve):
    async with serve() as site:
        ann, bob, scout = [await site.player() for _ in range(3)]
        contest = await open_contest(site, ann, bob)
        renamed = str.maketrans("SHCD", "DCSH")
        cards = [card.translate(renamed) for card in deal_of(await seed_of(site, contest))]
        for one, other in ((10, 25), (19, 33), (38, 47)):
            cards[one], cards[other] = cards[other], cards[one]
        assert (await scout.refusal("create", opponent="none", deal=cards))["reason"] == "deal_like_contest"
        await scout.create("none", deal=list(deal_of("1")))
        for player in (ann, bob):
            await give_up(player, contest)
        await scout.create("none", deal=cards)


async def test_a_link_has_a_preview_and_is_kept_from_search_engines(serve):
    async with serve() as site:
        contest = await open_contest(site, await site.player(await site.member("Ann")))
        reply = await site.get(f"/contest/{contest['contest']}?invite={contest['invite']}")
        assert "<title>Ann invites you to play the same deal</title>" in reply.body
        assert contest["invite"] not in reply.body
        assert "noindex" in reply.headers["X-Robots-Tag"]
