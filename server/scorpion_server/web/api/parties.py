"""A party's state and table, and the QR code of a link to join one."""

import io

import segno
from aiohttp import web

from scorpion_core.wire.errors import RefusalError
from scorpion_server.ids import is_party_id
from scorpion_server.limits import QR_CODES_PER_ADDRESS
from scorpion_server.parties.codes import read_code
from scorpion_server.parties.views import table_csv
from scorpion_server.rooms.requests import GetState, not_found
from scorpion_server.store.games.journal import load_party
from scorpion_server.store.games.parties import finished_parties
from scorpion_server.web.bodies import reply
from scorpion_server.web.callers import address_of, need_caller, site_address
from scorpion_server.web.keys import DATABASE, LIMITER, NODE

routes = web.RouteTableDef()


@routes.get("/api/parties/{id}")
async def party(request: web.Request) -> web.Response:
    party_id, format_ = request.match_info["id"], request.query.get("format", "json")
    if format_ not in ("json", "csv"):
        raise RefusalError("bad_message", "format is json or csv.")
    if not is_party_id(party_id):
        raise not_found(party_id, GetState())
    if format_ == "json":
        # Only its room knows who is away.
        return reply(await request.app[NODE].state_of(party_id))
    loaded = await request.app[DATABASE].read_last(load_party, party_id)
    if loaded is None:
        raise not_found(party_id, GetState())
    return web.Response(
        # Without the byte order mark, Excel garbles every name that is not ASCII.
        body=table_csv(loaded.party, loaded.players).encode("utf-8-sig"),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": 'attachment; filename="scorpion-party.csv"'},
    )


@routes.get("/api/me/parties")
async def own_parties(request: web.Request) -> web.Response:
    """A host who did not play has no game in their history to lead back to the party."""
    player = (await need_caller(request)).player
    return reply({"parties": await request.app[DATABASE].read(finished_parties, player.id)})


@routes.get("/join/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    """It looks nothing up, and so cannot tell a stranger which codes are in use."""
    request.app[LIMITER].spend_here(QR_CODES_PER_ADDRESS, address_of(request))
    if (code := read_code(request.match_info["code"])) is None:
        raise RefusalError("not_found", "A party's code has six letters and digits.")
    if (site := site_address(request)) is None:
        raise RefusalError("bad_message", "The Host header is not a host's name.")
    image = io.BytesIO()
    # Trying every mask for the neatest would take several times as long, on the event loop.
    symbol = segno.make_qr(f"{site}/join/{code}", error="m", mask=2)
    symbol.save(image, kind="svg", light="#fff", omitsize=True)
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")
