"""The API's description is valid, and the server's replies are what it says."""

import asyncio
import copy
from collections import defaultdict

import hypothesis
import pytest
import schemathesis
from openapi_spec_validator import OpenAPIV31SpecValidator
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from scorpion_server.clock import now_ms, today
from tests.support.client import LINE, PASSWORD, WINNABLE
from tests.support.clubs import found_club
from tests.support.contests import give_up, open_contest
from tests.support.moderating import appoint
from tests.support.parties import between_rounds, gather, next_round, resign_in_turn
from tests.support.peeking import win_solo
from tests.support.push_service import Browser, push_service

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
GENERATED_PER_ROUTE = 5


async def test_the_document_is_valid_and_has_every_route_with_its_summary(serve):
    async with serve() as site:
        document = await site.fetch("/api/openapi.json")
        served = {(route.method, route.resource.canonical) for route in site.server.app.router.routes()}
    OpenAPIV31SpecValidator(document).validate()
    operations = {
        (method.upper(), path): operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }
    assert set(operations) == {each for each in served if each[0] != "HEAD" and each[1].startswith("/api/")}
    assert [route for route, operation in operations.items() if not operation["summary"]] == []
    assert operations["GET", "/api/races"]["security"] == []
    assert operations["GET", "/api/me"]["security"] == [{}, {"token": []}, {"cookie": []}]
    assert operations["POST", "/api/me/name"]["security"] == [{"token": []}, {"cookie": []}]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/api/daily?month=0000-01", "month must be a month of the calendar, such as 2026-12."),
        ("/api/daily/20261225", "day must be a day of the calendar, such as 2026-12-25."),
        ("/api/races/x/win?seat=-1", "seat must be the number of a seat, from 0."),
        ("/api/parties/x?format=%FF", "format must be one of csv, json."),
    ],
)
async def test_a_bad_parameter_is_refused_with_what_it_must_be(serve, path, message):
    async with serve() as site:
        reply = await site.get(path)
    assert (reply.status, reply.body["code"], reply.body["message"]) == (400, "bad_message", message)


async def test_every_route_succeeds_and_is_refused_as_the_document_says(serve, clock, caplog):
    async with push_service() as service, serve(push_origins=[service.origin]) as site:
        token, examples = await _fill(site, clock)
        examples += [("POST /api/me/push", {"body": Browser(f"{service.origin}/a").subscription})]
        schema = schemathesis.openapi.from_dict(_closed(await site.fetch("/api/openapi.json")))
        schema.config.update(base_url=site.urls[0])
        statuses = await asyncio.to_thread(_try_every_route, schema, token, examples)
    assert [route for route, seen in statuses.items() if 200 not in seen] == [], "These need an example."
    assert {400, 404} <= set().union(*statuses.values())
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


def _closed(document):
    """The document allows for fields to come, but today's server may send none that it leaves out."""
    closed = copy.deepcopy(document)
    for part in closed["components"]["schemas"].values():
        part["additionalProperties"] = False
    return closed


def _try_every_route(schema, token, examples):
    operations = {each.ok().label: each.ok() for each in schema.get_all_operations()}
    statuses = defaultdict(set)

    def call(case, token=token):
        # Some replies wait for the solver, whose processes give way to all others on a busy machine.
        response = case.call(headers={"Authorization": f"Bearer {token}"}, timeout=180)
        case.validate_response(response, checks=CHECKS)
        statuses[case.operation.label].add(response.status_code)

    for label, given in examples:
        call(
            operations[label].Case(**{k: v for k, v in given.items() if k != "token"}),
            given.get("token", token),
        )
    # Signing out comes last, since it ends the session.
    for label in sorted(operations, key=lambda label: label == "POST /api/logout"):

        @hypothesis.seed(1)
        @hypothesis.settings(
            max_examples=GENERATED_PER_ROUTE,
            phases=[hypothesis.Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(operations[label].as_strategy())
        def generated(case):
            call(case)

        generated()
    return statuses


async def _fill(site, clock):
    """A moderator who has played, and requests for the routes that random ones would not get through."""
    judge = await appoint(site)
    own = {"token": judge.token, "player": {"id": judge.id}}
    ann, bob = await site.player(own), await site.player()
    won = (await win_solo(site, clock, ann))["race"]
    await win_solo(site, clock, ann, daily=True)
    duel, *_ = await site.race((ann, bob))
    await resign_in_turn(duel, [bob])
    await ann.expect("race", race=duel, status="finished")
    state, (cat, dan) = await gather(site, 2, listed=True)
    await resign_in_turn(await next_round(state["party"], [cat, dan]), [dan])
    await between_rounds(cat, 1)
    await site.race(listed=True)
    await ann.create("friend", open=True)
    contest = await open_contest(site, ann, bob)
    unshared = await open_contest(site, ann)
    for player in (bob, ann):
        await give_up(player, contest)
    await open_contest(site, ann)
    bot = (await site.lasting_bot(own))["player"]["id"]
    lost, leaver, mover = [await site.member(name) for name in ("Lost", "Leaver", "Mover")]
    offline = {"ref": "a", "rules": "classic", "seed": WINNABLE, "clock_ms": 9, "finished_at": now_ms()}
    recovery = {"name": "Lost", "code": lost["recovery_code"], "password": PASSWORD}

    club = await found_club(site, bob, organiser=await site.player(await site.member("Founder")))
    await club.hold_party(bob, club.organiser)
    planned = await club.schedule("party", "2031-01-03T19:00", repeat="weekly")

    def in_club(act, token=club.organiser.token, **body):
        given = {"body": body} if body else {}
        return f"POST /api/clubs/{{id}}/{act}", {"path_parameters": {"id": club.id}, "token": token, **given}

    def get(path, id_, **query):
        return f"GET /api/{path}", {"path_parameters": {"id": id_}, "query": query}

    def post(path, token=judge.token, **body):
        return f"POST /api/{path}", {"body": body, "token": token}

    return judge.token, [
        post("account", cat.token, name="Cat", password=PASSWORD),
        post("login", name="Judge", password=PASSWORD),
        post("recover", **recovery),
        post("me/name", mover["token"], name="Moved"),
        post("me/recovery", password=PASSWORD),
        post("me/password", mover["token"], old=PASSWORD, new=PASSWORD),
        post("me/delete", leaver["token"], password=PASSWORD),
        get("contests/{id}", contest["contest"]),
        get("contests/{id}/earlier", contest["contest"]),
        ("POST /api/contests/{id}/enter", {"path_parameters": {"id": contest["contest"]}, "body": {}}),
        (
            "POST /api/contests/{id}/terms",
            {"path_parameters": {"id": unshared["contest"]}, "body": {"days": 7}},
        ),
        post("contests"),
        post("clubs", name="Second club"),
        in_club("enter", judge.token, invite=club.invite),
        get("clubs/{id}/invitation", club.id, invite=club.invite),
        *(get("clubs/{id}", club.id, format=each) for each in ("json", "csv")),
        in_club("schedule", kind="contest", start="2031-01-04T09:00", zone="UTC"),
        in_club("cancel", event=planned["events"][0]["event"]),
        in_club("stop", schedule=planned["schedules"][0]["schedule"]),
        in_club("organisers", player=judge.id),
        in_club("best", best=3),
        in_club("report", invite=club.invite),
        in_club("close-season"),
        in_club("remove", player=bob.id),
        in_club("renew"),
        ("GET /api/me/clubs", {}),
        in_club("leave", judge.token),
        post("moderation/rename-club", club=club.id, name="Renamed"),
        post("moderation/close-club", club=club.id),
        post("me/bots", name="Second bot"),
        post("offline/games", actions=[{"move": LINE[0], "at_ms": 1}], **offline),
        get("me/rivals/{id}", bob.id),
        post("me/blocks", player=dan.id, blocked=True),
        post("reports", player=bob.id, reason="cheating", race=duel),
        ("GET /api/moderation/queue", {}),
        ("GET /api/moderation/player", {"query": {"id": bob.id}}),
        post("moderation/dismiss", player=bob.id, race=duel),
        *(post(f"moderation/{act}", player=dan.id) for act in ("rename", "ban", "unban")),
        *(post(f"moderation/{act}", race=duel) for act in ("void", "unvoid")),
        ("GET /api/me/progress", {}),
        *(("GET /api/me/export", {"token": each.token}) for each in (ann, bob, cat, dan)),
        ("GET /api/me", {"token": dan.token}),
        ("GET /api/daily/{day}", {"path_parameters": {"day": today()}}),
        *(get(f"races/{{id}}{part}", won) for part in ("", "/analysis", "/par", "/tries", "/win")),
        *(get(f"players/{{id}}{part}", judge.id) for part in ("", "/ladder", "/games")),
        *(get("parties/{id}", state["party"], format=each) for each in ("json", "csv")),
        *(
            (f"POST /api/me/bots/{{id}}/{change}", {"path_parameters": {"id": bot}})
            for change in ("revoke", "renew", "delete")
        ),
    ]
