# Answers to questions about Mansion's table and its rules. docs/narration.md gives the format.
lines:
  backstory: >-
    Old Mister Redstone never trusted banks, and has hidden a million dollars in his furniture. He'll part with it only
    for the right item and the right person.
  not_searched: "Nobody has searched {piece} yet."
  held_nothing: "{piece} has been searched, and held nothing."
  held_clue: "{piece} has been searched, and has given all its clue cards."
  held_a_clue_and_more: "{piece} has given one clue card, and has one more."
  held_public_hint: "{piece} has been searched, and held a hint for everyone."
  held_private_hint: "{piece} has been searched, and holds a private note for whoever looks."
  held_trapdoor: "{piece} hides the trapdoor."
  held_money: "{piece} held the money."
  searched_in: "Searched in {room}: {pieces}."
  unsearched_in: "Still to search in {room}: {pieces}."
  nothing_searched: Nothing there has been searched yet.
  nothing_unsearched: I know of nothing there that is still to search.
  nothing_has_asked: No piece has asked for a card yet.
  nothing_has_asked_for: "No piece has asked for {card} yet."
  is_in_room: "{player:is} in {room}, room {number}."
  who_is_in: "{players:is} in {room}."
  code_is: "The code for {piece} is {number}."
  codes_are: Each piece has a code of three digits, and its name does as well.
  known_locked: "{rooms:is} locked."
  known_open: "{rooms:is} open."
  untried: "Nobody has tried the door of {rooms} yet."
  none_locked: Nobody has found a locked door that is still locked.
  room_is: "Room {number} is {room}."
  unexplored_rooms: "Rooms still to explore: {numbers}."
  next_door: "{room} is next door, one move away."
  moves_away: "{room} is {count} moves away, by way of {first}."
  stands_in: "{piece} is in {room}, room {number}."
  not_found_yet: "Nobody has found {piece} yet."
  actions_remain: "{player:has} {count} left, of the {all} actions in a turn."
  deck_count: "Cards left in the deck: {count}."
  key_count: "{player:has} {count} of the keys."
  no_key: "{player:has} no key."
  room_count: "There are {count} rooms."
  holds_so_many: "{player:holds} {count}: {cards}."
  hunt_stands: "Nobody leads until the money is found. {count} of the {all} pieces have been tried."
  the_deck: "The items are {items}. The people are {people}. And there are {count} keys."

  # A topic's line may be followed by others for a house rule, or for a board.
  rule_goal: >-
    Find the piece of furniture that holds the money, and search it while you hold the cards that it asks for: first
    an item, then a person.
  rule_first: The first player to be named starts, and then you take turns in the same order.
  rule_size: The mansion has {rooms} rooms and the foyer, with {pieces} pieces of furniture and {cards} clue cards.
  rule_turn: You have {actions} actions a turn. Each is a move, a search or a talk, in any mix, and you may stop early.
  rule_dice: Nobody rolls to move in this game. Name a room to go to, or a piece to search.
  rule_moving: Each move takes you through one doorway, and costs one action. Any number of pawns may share a room.
  rule_search: >-
    A search costs one action, and must be in your own room. It may give a clue card, a hint or nothing. Anyone may
    search a piece again: a clue piece gives two cards.
  rule_asking: >-
    A piece that asks for a card opens only for someone who holds it, and you keep the card. Behind it is a private hint,
    or the money. Without the card, the action is spent, and you can come back.
  rule_deck: When the clue cards run out, a clue lets you take a card from another player.
  rule_locked: >-
    A locked room needs a key card, found by searching or won in a talk. You keep the key, and the room stays open for
    everyone. Without one you stay where you are, and lose the action. At most two rooms are locked.
  rule_talk: >-
    A talk costs one action, from any room. You each roll a die, and if yours is higher you take a card of your choice.
    If not, you lose nothing.
  rule_cards: >-
    Clue cards are items, people and keys, and you find them by searching. Some pieces open only if you hold the cards
    that they ask for. You keep the cards, and everyone can see them.
  rule_hints: >-
    A hint tells where the money is or is not, or what it asks for, and every hint is true. Some are for everyone. A
    private note is for its searcher alone.
  rule_trapdoor: There's no trapdoor in this game. It's a house rule.
  rule_trapdoor_trapdoor: One piece hides a trapdoor, which drops whoever searches it back to the foyer.
