from scorpion_server.web.sockets import handshake


async def test_a_text_frame_that_is_not_utf8_closes_with_1007(serve):
    async with serve() as site:
        socket = await site.socket()
        await socket.websocket.send(b'{"type": "ping", "note": "\xff"}', text=True)
        assert await socket.close_code() == 1007


async def test_a_sign_out_during_the_handshake_closes_the_socket(serve, monkeypatch):
    async with serve() as site:
        token, session_of = (await site.guest())["token"], handshake.session_of

        async def sign_out_meanwhile(request, **options):
            session = await session_of(request, **options)
            await site.post("/api/logout", token=token)
            return session

        monkeypatch.setattr(handshake, "session_of", sign_out_meanwhile)
        assert await (await site.socket(token)).close_code() == 1008
