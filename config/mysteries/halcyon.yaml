# For adults.
title: The Halcyon Emerald
story: >
  Nineteen thirty-one, four days out of Southampton. At the captain's dinner, Lady Ashcombe wore the Halcyon
  Emerald, and told everyone what it cost. At midnight she dropped it, and it smashed. Emeralds do not smash like that.
  Somebody aboard has changed it for green glass, and the ship docks in New York at dawn.
crime: stole the emerald

suspects:
  - name: Colonel Fairfax
    also: [the colonel, Fairfax]
    about: He has lost at cards every night, and no regiment can remember him.
    manner: pompous
    confession: I was never a colonel. But I was a very good jeweller's apprentice.
  - name: Madame Zelda
    also: [the medium, Zelda]
    about: The medium foretold the theft on Tuesday, in surprising detail.
    manner: chatty
    confession: Twenty years of prophecies. I wanted just one to come true.
  - name: Doctor Okafor
    also: [the doctor, Okafor]
    about: The ship's doctor has steady hands, and a hospital to build.
    manner: precise
    confession: She wore forty beds and an operating theatre round her neck, to eat soup.
  - name: Miss Winter
    also: [the companion]
    about: She has been Lady Ashcombe's companion for eleven years, and was last paid in the ninth.
    manner: nervous
    confession: I worked it out to the penny, with interest. I owe her fourpence change.
  - name: Rupert
    also: [the nephew]
    about: The nephew stands to inherit everything, and his aunt has never had so much as a cold.
    manner: smooth
    confession: I prefer to think of it as an advance.
  - name: the purser
    also: [Mister Lindqvist]
    about: He holds a key to every safe aboard, and this is his last voyage.
    manner: blunt
    confession: Thirty years I have locked up other people's fortunes. They gave me a clock.
  - name: Dolores
    also: [the singer]
    about: The singer's grandfather dug that stone out of a hill in Colombia, for a day's wage.
    manner: smooth
    confession: Stole is such an ugly word. I am seeing it home.

places:
  - {name: the ballroom, about: The band has packed up. The chandelier is still keeping time.}
  - {name: the wheelhouse, also: [the bridge], about: "The helmsman has seen nothing, and has been tipped for it."}
  - {name: the galley, also: [the kitchen], about: An ice swan is dripping into the last of the caviar.}
  - {name: the smoking room, about: "Five hands of cards lie on the baize, with six aces among them."}
  - {name: the cargo hold, about: One trunk is labelled for a passenger who never sailed.}
  - {name: the Turkish bath, also: [the steam room], about: A figure in the steam turns out to be a towel.}
  - {name: the wireless office, also: [the radio room], about: The top sheet has been torn from the message pad.}
  - {name: the lifeboat, about: "Under the canvas are two glasses, and one shoe."}

things:
  - {name: the hatpin, about: Its point has been bent into a hook.}
  - {name: the sleeping draught, also: [sleeping pills], about: The bottle was full at Southampton.}
  - {name: the skeleton key, also: [key], about: It is still warm from somebody's pocket.}
  - {name: the sugar tongs, also: [tongs], about: They were missed at tea.}
  - {name: the hollow book, also: [book], about: "It is a volume of sermons, so nobody would have opened it."}
  - {name: the silk glove, also: [glove], about: There is green dust in the fingertips.}
  - {name: the forged telegram, also: [telegram], about: It called Lady Ashcombe away for exactly six minutes.}
