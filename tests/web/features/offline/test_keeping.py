"""Offline games outlive their guest, and a browser that cannot keep them says so."""

from playwright.sync_api import expect

from tests.web.support.forms import submit
from tests.web.support.visitor import PHONE
from tests.web.support.world import PASSWORD

KEEP_A_GAME = """async () => {
    const { player } = await (await fetch("/api/me")).json();
    const log = { startedAt: Date.now(), actions: [[5, "reserve"]], resignedMs: null };
    const game = { id: "a", rules: "classic", seed: "91", grade: null, player: player.id, log };
    localStorage.setItem("scorpion.offline-open", JSON.stringify([["a", game]]));
}"""
FILL_THE_STORAGE = """() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
        try { localStorage.setItem(size, "x".repeat(size)); } catch {}
    }
}"""
NOTE_THE_REQUEST = "() => { navigator.storage.persist = async () => (window.wasAsked = true); }"


def test_a_guests_offline_game_comes_along_and_a_full_storage_is_told(world):
    world.remote("Traveller", member=True)
    visitor = world.visitor(PHONE, service_workers="allow")
    world.double_of(visitor, "Offliner")
    page = visitor.open("/account?sign-in").page
    page.evaluate(KEEP_A_GAME)
    submit(visitor, "Sign in", name="Traveller", password=PASSWORD)
    page.wait_for_timeout(600)
    visitor.button("Take them along").click()
    visitor.link("Traveller").click()
    visitor.button("Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 offline game")
    visitor.button("Sign out").click()
    page.get_by_role("main").get_by_role("link", name="Sign in").click()
    submit(visitor, "Sign in", name="Traveller", password=PASSWORD)
    page.get_by_role("link", name="Offline game").click()
    visitor.wait_for_the_start()
    page.evaluate(FILL_THE_STORAGE)
    visitor.play(["undo"])
    expect(page.get_by_role("dialog")).to_contain_text("storage is full")
    page.keyboard.press("Escape")

    page.evaluate(NOTE_THE_REQUEST)
    page.go_back()
    visitor.button("Give up").click()
    visitor.button("Give up").click()
    member = page.request.get(f"{visitor.origin}/api/me").json()["player"]
    history = f"{visitor.origin}/api/players/{member['id']}/games"
    visitor.wait_until(lambda: len(page.request.get(history).json()["games"]), 1)
    assert (member["name"], page.evaluate("window.wasAsked")) == ("Traveller", True)
