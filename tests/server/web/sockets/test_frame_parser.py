from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from scorpion_core.wire.codec import MAX_MESSAGE_BYTES
from scorpion_server.web.sockets.frame_parser import FrameParser

usual = st.builds(Frame, st.sampled_from([Opcode.TEXT, Opcode.BINARY, Opcode.PONG]), st.binary(max_size=125))
long = st.builds(Frame, st.just(Opcode.BINARY), st.binary(min_size=124, max_size=128), st.booleans())
packets = st.one_of(
    usual.map(lambda frame: frame.serialize(mask=True)),
    usual.map(lambda frame: frame.serialize(mask=True) * 2),
    usual.map(lambda frame: frame.serialize(mask=True)[:-1]),
    usual.map(lambda frame: frame.serialize(mask=False)),
    long.map(lambda frame: frame.serialize(mask=True)),
    st.just(Frame(Opcode.PING, b"x").serialize(mask=True)),
    st.binary(min_size=1, max_size=8),
)


@given(st.lists(packets, max_size=6))
def test_it_reads_any_bytes_as_the_library_alone_would(stream):
    ours, theirs = FrameParser(), Protocol(Side.SERVER, max_size=MAX_MESSAGE_BYTES)
    for packet in stream:
        ours.unparsed += packet
        frames = []
        while ours.unparsed:
            frames += reversed(ours.parse())
        theirs.receive_data(packet)
        assert (frames, ours.answers()) == (theirs.events_received(), theirs.data_to_send())
