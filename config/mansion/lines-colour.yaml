# Mansion's colour. A scene is told at the first visit or search, whatever lies there. A reveal closes the game.
scenes:
  living-room:
    - The curtains are drawn, and the air smells of old cigars.
    - A dozen portraits of Redstone watch the door.
  dining-room:
    - The table is laid for a dinner that never came.
    - A chandelier tinkles overhead.
  kitchen:
    - Copper pans sway on their hooks.
    - Somebody has been at the biscuits.
  bedroom:
    - A nightcap hangs on the bedpost.
    - Enormous slippers wait by the door.
  study:
    - Unopened letters slide off the desk.
    - It smells of ink and bad temper.
  library:
    - It's so quiet that you can hear the dust settle.
    - The books climb up into the dark.
  music-room:
    - Every footstep rings like a drum.
    - A metronome is ticking all by itself.
  game-room:
    - The scoreboard says that Redstone always wins.
    - Stray darts stick out of the ceiling.
  gym:
    - It is the cleanest and least used room in the house.
    - The mirrors make everyone look thinner.
  "111": It wobbles.
  "112": Somebody has left gum under it.
  "113": It seats twenty, and Redstone dines alone.
  "114": The teacups tremble.
  "121": It sighs as the cushions come off.
  "122": It has more rings than Saturn.
  "123": It has four posts and nine pillows.
  "124": So many socks, and none that match.
  "131": It's all detective stories, with the last page torn out.
  "132": It hums a little tune.
  "133": Drip. Drip.
  "134": It smells faintly of burnt toast.
  "141": It's dusted with flour.
  "142": The balls click together.
  "143": Bells ring and lights flash.
  "144": It has a ladder of its own.
  "211": It bubbles to itself.
  "212": It has never been switched on.
  "213": It lets out a gloomy chord.
  "214": It points at the neighbours.
  "221": It's ten minutes slow.
  "222": The password is on a sticky note.
  "223": It knows just one song.
  "224": A cloud of dust goes up.
  "231": Soot patters down the chimney.
  "232": The visor squeaks.
  "233": It shows nothing but snow.
  "234": A goldfish looks offended.
  "241": Its shade is at a jaunty angle.
  "242": The fern has seen better days.
  "243": It holds half a portrait of Redstone.
  "244": The leather creaks.
  "311": A cat has been sleeping here.
  "312": It's far too clean to sit on.
  "313": It's still in its plastic cover.

reveals:
  "111": The wobble was a wad of hundreds under one leg.
  "112": The seat was stuffed with banknotes.
  "113": There was a drawer beneath the tablecloth.
  "114": Every teapot was crammed with cash.
  "121": So that's what goes down the back of a rich man's sofa.
  "122": The top slides off, and there lie the bundles.
  "123": Under the mattress, of course. Redstone is old-fashioned.
  "124": Each sock was rolled round a fortune.
  "131": Every bookmark was a banknote.
  "132": Cold, hard cash.
  "133": Talk about money down the drain.
  "134": That is a great deal of dough.
  "141": The bundles were taped underneath.
  "142": Six pockets, and all of them lined with money.
  "143": Jackpot!
  "144": The encyclopedias were hollow from A to Z.
  "211": Redstone has been laundering his money.
  "212": Nobody would ever have looked there, least of all Redstone.
  "213": It was full of notes, and none of them musical.
  "214": The notes were rolled up inside the tube.
  "221": Time really is money.
  "222": The case held no wires at all, only cash.
  "223": Every record in it was solid gold.
  "224": He had swept it all underneath.
  "231": Redstone had money to burn.
  "232": He was full of banknotes, from helmet to toe.
  "233": At last, something good on television.
  "234": There it was, in a very small treasure chest.
  "241": The stand was hollow, and stuffed to the bulb.
  "242": So money does grow on something.
  "243": Behind the canvas was a picture of wealth.
  "244": Redstone had been sitting on a fortune.
  "311": The cat had been guarding it all this time.
  "312": No wonder nobody was allowed to sit there.
  "313": So that's why it crackled.
