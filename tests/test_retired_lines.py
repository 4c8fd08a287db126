"""A player's own lines.yaml may reword a line that the host no longer has."""

from voice_host.storage.game_files import load_shelf


def test_a_file_that_rewords_a_retired_line_opens_with_its_other_lines(home):
    (home / "lines.yaml").write_text(
        "lines:\n  already_seated: Sit down.\n  names_are_settled: {tip: Too late.}\n  hello: Ahoy.\n"
    )

    assert load_shelf().lobby.script.lines["hello"].say == ["Ahoy."]
