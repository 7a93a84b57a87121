import asyncio

from aiohttp import web
from websockets.asyncio.client import connect

from scorpion_server.web.sockets.frame_writer import TEXT, websocket_frame
from scorpion_server.web.sockets.takeover import take_over


async def test_aiohttp_forgets_the_connection_and_leaves_it_open():
    received = asyncio.Queue()

    class Reader(asyncio.Protocol):
        def data_received(self, data):
            received.put_nowait(data)

    async def handle(request):
        received.put_nowait(request.transport)
        return take_over(request, "mine", Reader())

    runner = web.ServerRunner(web.Server(handle))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    async with connect(
        f"ws://127.0.0.1:{runner.addresses[0][1]}", subprotocols=["mine"], proxy=None
    ) as client:
        transport = await received.get()
        await client.send("hello")
        assert (await received.get())[:2] == b"\x81\x85"
        assert (client.subprotocol, runner.server.connections) == ("mine", [])
        await runner.cleanup()
        transport.write(websocket_frame(TEXT, b"still here"))
        assert await client.recv() == "still here"
        transport.close()
