"""A player's page."""

from playwright.sync_api import expect

from tests.web.support.deals import TIDY, TIDY_WIN, winning_line
from tests.web.support.screens import axe_faults, layout_faults, mark_messages


def test_history_is_empty_at_first_and_then_comes_a_page_at_a_time(world):
    player = world.remote("Quitter")
    visitor = world.visitor().open(f"/player/{player.player['id']}")
    history = visitor.page.get_by_role("region", name="History")
    expect(history).to_contain_text("No games to show.")
    expect(history).to_contain_text("You see only public games")
    for seed in range(22):
        race = player.create(seed=str(seed), listed=seed != 10)["race"]
        player.play(race, ["reserve"])
        player.send("resign", race=race)
        player.receive("race", status="finished")
    visitor.page.reload()
    expect(visitor.page.get_by_role("region", name="Solo")).to_contain_text("0/22")
    expect(history.get_by_role("listitem")).to_have_count(20)
    visitor.button("Show older games").click()
    expect(history.get_by_role("listitem")).to_have_count(21)
    expect(visitor.button("Show older games")).to_have_count(0)

    oldest = history.get_by_role("link").last
    oldest.click()
    expect(visitor.heading("Game given up")).to_be_visible()
    visitor.page.go_back()
    expect(history.get_by_role("listitem")).to_have_count(21)
    expect(oldest).to_be_in_viewport()


def test_the_recent_peak_of_a_player_who_has_only_lost_is_the_starting_rating(world):
    loser, winner = (world.remote(name, member=True) for name in ("Loser", "Winner"))
    for racer in (loser, winner):
        racer.send("seek", rated=True)
    for racer in (loser, winner):
        race = racer.receive("race")["race"]
        racer.send("ready", race=race)
    loser.receive("race", status="running")
    loser.send("resign", race=race)
    ratings = loser.receive("race", status="finished")["result"]["ratings"]
    visitor = world.visitor().open(f"/player/{loser.player['id']}")
    expect(visitor.page.get_by_role("region", name="Rating")).to_contain_text(
        f"Recent peak{ratings[0]['before']}"
    )


def test_the_profile_and_the_shell_suit_large_text_and_another_language(world):
    visitor = mark_messages(world.visitor())
    double = world.double_of(visitor, "Wilhelmina", member=True)
    double.play(double.create(deal=TIDY)["race"], TIDY_WIN)
    visitor.open(f"/player/{double.player['id']}")
    expect(visitor.link("Solo game")).to_be_visible()
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []
    visitor.button("Settings").click()
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []

    visitor.heading("Settings").evaluate("it => it.append('Unlisted')")
    assert 'pseudo-language: "Unlisted" is not from the catalogue' in layout_faults(visitor.page)


def test_the_result_card_and_the_profile_show_a_player_getting_better(world):
    visitor = mark_messages(world.visitor({"width": 360, "height": 640}))
    double = world.double_of(visitor)
    for _ in range(4):
        race = double.create(listed=True)["race"]
        double.play(race, winning_line(world.deal_of(race)))
    visitor.open(f"/race/{race}")
    card = visitor.page.locator(".par-line")
    expect(card).to_contain_text("faster")
    expect(card).to_contain_text("same moves")
    expect(visitor.page.locator(".result .actions > *").last).to_be_in_viewport(ratio=1)
    card.get_by_role("link", name="Skill").click()
    panel = visitor.page.get_by_role("region", name="Your progress")
    expect(panel).to_contain_text("your last 2 games")
    expect(panel.get_by_role("img", name="Over 4 games")).to_have_count(3)
    assert layout_faults(visitor.page) + axe_faults(visitor.page) == []

    stranger = world.visitor().open(f"/player/{double.player['id']}")
    expect(stranger.page.get_by_role("region", name="History")).to_be_visible()
    expect(stranger.page.get_by_role("region", name="Your progress")).to_have_count(0)
