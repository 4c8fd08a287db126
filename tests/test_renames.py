"""A name changed in the player's own file is the name everywhere."""

from tests.support.table import Table
from voice_host.core.intents import Intent
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.game_files import load_shelf, saved_kit

ANOTHER_COOK = "suspects:\n  pak-tani: {name: Mrs White, occupation: the cook}"


def renamed(home, **files):
    for name, text in files.items():
        path = home / ("grammars/tharong.yaml" if name == "grammar" else f"tharong/{name}.yaml")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    return Table("tharong", board="table", own_shelf=load_shelf(CachedScorer))


def test_a_name_that_has_passed_to_another_room_means_that_room(home):
    table = renamed(home, game="rooms: {living-room: {name: the kitchen}, kitchen: {name: the garage}}")

    assert table.in_words(Intent("move", {"room": "kitchen"})) == "go to the garage"
    assert table.say("go to the kitchen").has("placed", player="Ann", room="living-room")
    assert "the kitchen" in table.said[0].text
    assert table.public.rooms["Ann"] == "living-room"


def test_an_occupation_goes_with_its_new_holder(home):
    table = renamed(
        home,
        game=f"{ANOTHER_COOK}\n  mak-minah: {{occupation: the maid}}",
        grammar="lists: {suspect: {values: [{in: Blanche, out: pak-tani}]}}",
    )

    assert table.say("I suggest the cook in the library with the rope").has(
        "confirm_suggestion", suspect="pak-tani"
    )
    assert "Mrs White" in table.heard
    assert table.say("no", "I suggest Blanche in the library with the rope").has(
        "confirm_suggestion", suspect="pak-tani"
    )
    assert not table.say("no", "I suggest the farmer in the library with the rope").has("confirm_suggestion")


def test_with_two_cooks_the_host_asks_which(home):
    table = renamed(home, game=ANOTHER_COOK)

    assert table.type("I suggest the cook in the library with the rope").only(
        "which_of", options=["pak-tani", "mak-minah"]
    )
    assert "Mrs White" in table.heard
    assert table.say("Mrs White").has("confirm_suggestion", suspect="pak-tani", room="library", weapon="rope")


def test_a_renamed_weapon_gets_a_line_that_suits_anything_unless_the_player_wrote_one(home):
    table = renamed(home, game="weapons: {knife: a spoon, axe: a fork}", lines="reveals: {axe: It was bent.}")
    kit = table.match.kit
    (home / "tharong/game.yaml").unlink()

    for each in (kit, saved_kit(load_shelf(), "tharong", kit.config.model_dump_json())):
        reveals = each.language.script.reveals
        assert (reveals["knife"], reveals["axe"]) == (reveals["any-weapon"], ["It was bent."])
        assert "puppet stage" in reveals["rope"][0]
