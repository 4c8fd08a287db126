"""Each game, to its end, on real phones against the real program; and every byte that they were sent."""

import json

import pytest

from tests.phone.party import PLAYERS, Party, arguments

pytestmark = pytest.mark.slow


def assert_no_leak(transcript, phone, seats):
    """Nothing that was said only to others reached this phone, and nothing of any other seat's page."""
    lines = [line for line in transcript if "to" in line]
    allowed = "\n".join(line["text"] for line in lines if line["to"] in ("table", *seats))
    forbidden = {line["text"] for line in lines if line["text"] not in allowed}
    forbidden |= {line["url"].split("=")[1] for line in transcript if "pair" in line}
    received = phone.received

    assert [text for text in forbidden if text in received or json.dumps(text)[1:-1] in received] == []
    pages = [page for frame in map(json.loads, phone.frames) for page in frame.get("mine", [])]
    assert {page["player"] for page in pages} == set(seats)
    # The same search does find the phone's own secrets.
    own = [line["text"] for line in lines if line["to"] in seats]
    secrets = [secret["text"] for page in phone.state["mine"] for secret in page["secrets"]]
    assert set(secrets) <= set(own)
    assert all(json.dumps(text)[1:-1] in received for text in own)


@pytest.mark.parametrize(("game", "keyboard"), [("mansion", False), ("tharong", True)])
def test_phones_make_every_kind_of_move_in_a_whole_game_and_no_secret_strays(
    game, keyboard, new_phone, playing
):
    with playing(*arguments(game)) as program:
        players = PLAYERS[game].split(",")
        phones = {name: new_phone(keyboard=keyboard).open(program.pair_url(name)) for name in players}
        invitation = phones["Ann"].state["invitation"]
        television = new_phone(width=1280).join(invitation["address"], invitation["code"])
        television.press("table view")
        party = Party(game, program, phones)

        party.play_until()

        assert party.result() == party.twin.public.winner
        assert party.result() in players
        assert not [line for line in program.lines if line.get("refused")]
        assert any(program.said(player) for player in players)
        for player in players:
            phone = party.pick_up(player)
            assert phone.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
            assert phone.captions == program.said()
            assert_no_leak(program.lines, phone, [player])
        television.wait_for(f"{party.result()} won.")
        assert_no_leak(program.lines, television, [])


def find_the_money(party, hidden):
    for holds in ("private_hint", "money"):
        piece = next(
            piece
            for piece, content in hidden.contents.items()
            if content.holds == holds and (holds == "money" or not content.cards)
        )
        room = next(number for number, room in hidden.rooms.items() if piece in room.furniture)
        party.tap("Ben", "move", number=room)
        if "Do you have a key?" in party.twin.heard:
            party.tap("Ben", "yes")
        party.tap("Ben", "search", furniture=piece)
    for _ in hidden.contents[piece].cards:
        party.tap("Ben", "yes")


def name_the_murderer(party, hidden):
    solution = dict(zip(("suspect", "room", "weapon"), hidden.envelope, strict=True))
    party.tap("Ann", "suggest", **solution | {"suspect": hidden.hands["Ben"][0]})
    party.tap("Ann", "end_turn")
    party.tap("Ben", "accuse", **solution)
    party.tap("Ben", "yes")


def open_the_pavilion(party, hidden):
    animal, toy = hidden.pavilion
    party.tap("Ann", "look", place="mailbox")
    party.tap("Ben", "move", place="pavilion")
    party.tap("Ben", "accuse", animal=animal, toy=toy)
    party.tap("Ben", "yes")


@pytest.mark.parametrize(
    ("game", "win", "options"),
    [
        ("mansion", find_the_money, {}),
        ("tharong", name_the_murderer, {"ending": "case"}),
        ("hamster", name_the_murderer, {}),
        ("hidden-toys", open_the_pavilion, {}),
    ],
)
def test_a_game_on_the_table_board_is_won_from_phones(game, win, options, new_phone, playing):
    flags = [f"--{name}={value}" for name, value in options.items()]
    with playing(*arguments(game, "table"), *flags) as program:
        phones = {name: new_phone().open(program.pair_url(name)) for name in ("Ann", "Ben")}
        party = Party(game, program, phones, "table", **options)

        win(party, party.twin.hidden)

        assert party.result() == "Ben"
        for player in phones:
            assert_no_leak(program.lines, party.pick_up(player), [player])


def test_three_children_play_hidden_toys_on_two_devices_through_a_restart_of_the_host(new_phone, playing):
    game = "hidden-toys"
    with playing(*arguments(game)) as program:
        tablet = new_phone(width=820).open(program.pair_url("Ann")).take("Ben")
        phone = new_phone().open(program.pair_url("Cy"))
        party = Party(game, program, {"Ann": tablet, "Ben": tablet, "Cy": phone})
        party.play_until(lambda: party.twin.match.moves >= 6)
        party.pick_up("Cy")
        secrets, port = phone.secrets(), program.pair_url("Cy").split(":")[2].split("/")[0]
    phone.wait_for("Lost touch")
    earlier = program.lines

    with playing("--continue", "--text", "--port", port) as program:
        party.follow(program)
        assert phone.secrets() == secrets
        party.play_until()

        assert party.result() == party.twin.public.winner
        assert_no_leak(earlier + program.lines, party.pick_up("Ann"), ["Ann", "Ben"])
        assert_no_leak(earlier + program.lines, party.pick_up("Cy"), ["Cy"])
