"""A player's page."""

from playwright.sync_api import expect


def test_history_is_empty_at_first_and_then_comes_a_page_at_a_time(world):
    player = world.remote("Quitter")
    visitor = world.visitor().open(f"/player/{player.player['id']}")
    history = visitor.page.get_by_role("region", name="History")
    expect(history).to_contain_text("No finished game yet.")
    for seed in range(21):
        race = player.create(seed=str(seed))["race"]
        player.play(race, ["reserve"])
        player.send("resign", race=race)
        player.receive("race", status="finished")
    visitor.page.reload()
    expect(visitor.page.get_by_role("region", name="Solo")).to_contain_text("0/21")
    expect(history.get_by_role("listitem")).to_have_count(20)
    visitor.button("Show older games").click()
    expect(history.get_by_role("listitem")).to_have_count(21)
    expect(visitor.button("Show older games")).to_have_count(0)
