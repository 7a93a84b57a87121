from benchmarks.taps import Win, taps_of, wins


def test_each_way_of_playing_a_win_is_counted():
    win = Win(["JC>1"] * 2, ["TC>1"] * 9 + ["reserve"], ["9C>1"] * 3)
    assert taps_of(win, rewind=False, one_tap=False) == 29 + 6  # A restart is shorter than ten undos.
    assert taps_of(win, rewind=True, one_tap=False) == 29 + 1
    assert taps_of(win, rewind=True, one_tap=True) == 15 + 1


def test_a_measured_win_deals_the_reserve_on_its_way_to_a_dead_end():
    win = next(wins())
    assert win.lost
    assert "reserve" in win.kept + win.lost
    assert (win.kept + win.rest).count("reserve") == 1
