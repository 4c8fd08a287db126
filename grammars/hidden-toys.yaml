# What players may say in Hidden Toys. Names from config/hidden-toys/game.yaml join these lists.
language: en

expansion_rules:
  pawn: "([the] {colour:pawn} (pawn|one|piece)|[the] {colour:pawn}|{child:pawn}|{player:other}'s pawn)"
  spot: "([the] {place}|<pawn>)"
  more: "and [under] ([the] {colour:second_pawn} [pawn]|{child:second_pawn}) [and [the] {colour:third_pawn} [pawn]]"
  covers: "(<spot>|[the] {place} and [under] <pawn> [<more>]|<pawn> and [under] [the] {place}|<pawn> <more>)"
  hid: "[the] {animal} (hid|has|took|stole|has hidden|is hiding|with|and) [the] {toy}"

lists:
  place:
    values:
      - {in: "(lemonade stand|lemonade)", out: lemonade-stand}
      - {in: "(mailbox|mail box|letterbox|postbox)", out: mailbox}
      - {in: "(treehouse|tree house)", out: treehouse}
      - {in: "(birdcage|(bird|birdie|birdy) cage|cage)", out: birdcage}
      - pavilion
  colour:
    values: [yellow, red, purple, green]
  child:
    values:
      - {in: "(Marc [Moutarde]|Mark)", out: yellow}
      - {in: "Samantha [Écarlate]", out: red}
      - {in: "Pierre [Violet]", out: purple}
      - {in: "Gina [Olive]", out: green}
  way:
    values:
      - {in: "(forward|forwards|clockwise)", out: forward}
      - {in: "(back|backward|backwards)", out: back}
  animal:
    values:
      - {in: "(dog|doggy|doggie|puppy [dog])", out: dog}
      - {in: "(rabbit|bunny [rabbit])", out: rabbit}
      - {in: "(fish|fishy|goldfish)", out: fish}
      - {in: "(cat|kitty [cat]|kitten|pussy cat)", out: cat}
      - {in: "(bird|birdie|birdy)", out: bird}
  toy:
    values:
      - {in: "(teddy bear|teddy|bear)", out: teddy-bear}
      - {in: "(roller skate|[roller] (skate|skates))", out: roller-skate}
      - {in: "(truck|lorry)", out: truck}
      - ball
      - {in: "(doll|dolly)", out: doll}

intents:
  roll:
    data:
      - sentences: ["[<will>] roll [the (dice|die)]", "{player} rolls [the (die|dice)]"]
  move:
    data:
      - sentences:
          - "[<will>] (go|move|skate|walk) (to|toward|towards|in|into) <covers>"
          - "[<will>] (go|move) {way}"
          - "{player} (goes|moves|skates) (to|toward|towards) <covers>"
          - "(I'm|I am|{player} is) (at|on) <covers>"
          - "<i> landed (at|on) <covers>"
  look:
    data:
      - sentences:
          - "[<will>] (look|peek|see) (under|in|inside|underneath) <covers>"
          - "{player} (looks|peeks) (under|in) <covers>"
  accuse:
    data:
      - sentences:
          - "(I say|I accuse|my answer is|{player} (says|accuses)) <hid>"
          - "I accuse [the] {animal}"
  who_has:
    data: [{sentences: ["(where is|where's|who has|have I seen) [the] ({animal}|{toy})"]}]
  answer:
    data:
      - sentences:
          - "[to] <covers>"
          - "[the] path (toward|towards|to) [the] {place}"
          - "{way}"
          - "[[I think] (it's|it was|it is)] ([the|a] {animal}|[the|a] {toy}|<hid>)"
        requires_context: {awaiting: name}
      - sentences: ["[to] (another|any|a) pawn"]
        slots: {cover: pawn}
        requires_context: {awaiting: name}
