# For adults.
title: The Halcyon Emerald
story: >
  Nineteen thirty-one, four days out of Southampton. At midnight, Lady Ashcombe dropped the Halcyon Emerald,
  and it smashed. Emeralds do not smash like that. Somebody aboard has changed it for green glass,
  and the ship docks in New York at dawn.
crime: stole the emerald

suspects:
  - name: Colonel Fairfax
    also: [the colonel, Fairfax]
    about: He has lost at cards every night, and no regiment can remember him.
    manner: pompous
    confession: I was never a colonel. But I was a very good jeweller's apprentice.
    motives:
      - I owe nine hundred pounds at cards, to a man who bends horseshoes for fun.
      - Lady Ashcombe has written to the War Office about me. I may need to travel.
      - I proposed to that woman on Monday. She laughed until she needed a chair.
    secrets:
      - secret: I was sewing on my medals. I buy them by the dozen.
        proof: the tin medals
      - secret: I was chasing my hair. It is not, strictly speaking, attached.
        proof: the ginger wig
      - secret: I was reading up on the battle that I am always describing. It seems that we lost.
        proof: the battle map
    pastimes: [refighting an old campaign, finishing a very fair brandy, deploring the younger generation]
    belongings: [the gold monocle, the walking stick]
  - name: Madame Zelda
    also: [the medium, Zelda]
    about: The medium foretold the theft on Tuesday, in surprising detail.
    manner: chatty
    confession: Twenty years of prophecies. I wanted just one to come true.
    motives:
      - I did foretell it, dear. If nothing had happened, I should have been ruined.
      - She called me a fraud in front of the captain. The spirits were very hurt.
      - I fetched her late husband eleven times, and she has not paid for one of them.
    secrets:
      - secret: I was rinsing out my ghost. He is four yards of muslin.
        proof: the wet muslin
      - secret: I was writing home to Mother. My name is Doris, and I come from Croydon.
        proof: the Croydon postcard
      - secret: I was learning up the passengers' dead relations. The spirits are so bad with names.
        proof: the family tree
    pastimes: [reading tea leaves, waiting for a message from the beyond, casting the captain's horoscope]
    belongings: [the crystal ball, the purple shawl]
  - name: Doctor Okafor
    also: [the doctor, Okafor]
    about: The ship's doctor has steady hands, and a hospital to build.
    manner: precise
    confession: She wore forty beds and an operating theatre round her neck, to eat soup.
    motives:
      - I asked her to help with my hospital. She gave me a signed photograph.
      - My hospital has four walls and no roof, and the rains begin in April.
      - She has rung for me six nights running, about a hiccup. One starts to price her jewellery.
    secrets:
      - secret: I was being seasick. I have been seasick for nine years.
        proof: the enamel basin
      - secret: I was smoking a cigar. I have forbidden them to the entire ship.
        proof: the cigar stub
      - secret: I was making up Lady Ashcombe's nerve tonic. It is sugar and water, and it works beautifully.
        proof: the sticky funnel
    pastimes: [going over the plans for a hospital, rolling bandages, finding mistakes in a medical journal]
    belongings: [the glass thermometer, the black bag]
  - name: Miss Winter
    also: [the companion]
    about: She has been Lady Ashcombe's companion for eleven years, and was last paid in the ninth.
    manner: nervous
    confession: I worked it out to the penny, with interest. I owe her fourpence change.
    motives:
      - I am owed two years' wages. I did mention it once, but she was talking.
      - She means to replace me in New York, with a parrot.
      - She borrowed my savings to tip a porter, and she has never referred to it since.
    secrets:
      - secret: I was writing my thriller. The employer dies in every chapter.
        proof: the typed pages
      - secret: I was dancing the tango in Lady Ashcombe's furs.
        proof: the fox fur
      - secret: I was trying my first cocktail. And then my second and third.
        proof: the three olives
    pastimes: [winding wool, unpicking some embroidery, enjoying ten minutes of not being called for]
    belongings: [the knitting needle, the smelling salts]
  - name: Rupert
    also: [the nephew]
    about: The nephew stands to inherit everything, and his aunt has never had so much as a cold.
    manner: smooth
    confession: I prefer to think of it as an advance.
    motives:
      - My aunt has stopped my allowance. She used the word work.
      - She is thinking of leaving it all to a home for donkeys.
      - My tailor is meeting the boat, and he is not bringing flowers.
    secrets:
      - secret: I was studying to be an accountant. If my club hears of it, I am finished.
        proof: the exam paper
      - secret: I was darning my sock. I only have the one pair.
        proof: the darned sock
      - secret: I was rehearsing a proposal. It turns out that I mean it, which is ghastly.
        proof: the cheap ring
    pastimes: [doing nothing rather well, inventing a cocktail, picking tomorrow's losers from the racing page]
    belongings: [the cigarette case, the white carnation]
  - name: the purser
    also: [Mister Lindqvist]
    about: He holds a key to every safe aboard, and this is his last voyage.
    manner: blunt
    confession: Thirty years I have locked up other people's fortunes. They gave me a clock.
    motives:
      - I retire on Friday. I have seen the pension. It would not keep a gull.
      - She has made forty-one complaints in four days. One was about the sea.
      - There is a farm for sale back home. It is a long way from any water, and I can't afford it.
    secrets:
      - secret: I was feeding a stowaway. She has four legs, and as of tonight, five kittens.
        proof: the sardine can
      - secret: I was practising my swimming strokes. Thirty years at sea, and I never learned.
        proof: the water wings
      - secret: I was crying. I shall miss this ship. Do not write that down.
        proof: the damp handkerchief
    pastimes: [checking the passenger list, adding up the bar bills, filing complaints in the sea]
    belongings: [the peaked cap, the rubber stamp]
  - name: Dolores
    also: [the singer]
    about: The singer's grandfather dug that stone out of a hill in Colombia, for a day's wage.
    manner: smooth
    confession: Stole is such an ugly word. I am seeing it home.
    motives:
      - My grandfather found that stone. They paid him enough for lunch.
      - I promised my grandmother that she would see it once more. She is ninety-six, and she is waiting.
      - That woman wore my family's emerald, and talked all through my best song.
    secrets:
      - secret: I was hiding a record. On bad nights it sings, and I move my lips.
        proof: the gramophone record
      - secret: I was eating pickled onions. My public believes that I live on champagne.
        proof: the onion jar
      - secret: I was writing my own fan mail. Somebody has to set the tone.
        proof: the fan letters
    pastimes: [running through a new song, signing photographs, humming the low half of a duet]
    belongings: [the feather boa, the red lipstick]

places:
  - name: the ballroom
    about: It is all gold and echoes, and it tilts a little with every wave.
    traces:
      - name: the waxed floor
        disturbed: One long skid runs across it, and ends at a pillar.
        undisturbed: It was waxed after the last waltz, and there is not a mark on it.
      - name: the big drum
        disturbed: It has a new hole in it, the size of a foot.
        undisturbed: The band left it leaning on the door, and there it leaned until you came.
      - name: the fallen confetti
        disturbed: A path has been ploughed straight through it.
        undisturbed: It lies as evenly as snow.
  - name: the wheelhouse
    also: [the bridge]
    about: The ship is steering herself tonight, and doing it rather better.
    traces:
      - name: the sea chart
        disturbed: It has been knocked sideways. We now appear to be bound for Brazil.
        undisturbed: A pencil is balanced on it, just where the captain left it.
      - name: the captain's cocoa
        disturbed: Most of it is running down the wall.
        undisturbed: It stands on the step, full to the brim, with a perfect skin.
      - name: the brass rail
        disturbed: It has been grabbed hard by a warm hand.
        undisturbed: You cannot climb up without holding it, and its polish is perfect.
  - name: the galley
    also: [the kitchen]
    about: It is as hot as August, and it smells of nine courses.
    traces:
      - name: the ice swan
        disturbed: Its head has been knocked off, and stuck on backwards.
        undisturbed: Its neck has melted to a thread. One footstep would have snapped it.
      - name: the spilt flour
        disturbed: It has been kicked about, and then swept with a sleeve.
        undisturbed: The only tracks in it belong to a mouse.
      - name: the cheese souffle
        disturbed: It has sunk. Only a slammed door does that.
        undisturbed: It sinks as you open the door. Until then, it was a triumph.
  - name: the smoking room
    about: The air is so thick that you could lean on it.
    traces:
      - name: the playing cards
        disturbed: They are all over the floor. You count six aces.
        undisturbed: They have been built into a house, five storeys high, and it is still standing.
      - name: the tiger rug
        disturbed: It has been tripped over, and has lost a tooth.
        undisturbed: Its fur was brushed at dinner time, and every hair still lies the same way.
      - name: the full ashtray
        disturbed: It has been sent flying, and the ash is still settling.
        undisturbed: It is perched on the arm of a chair, right by the door, and not a flake has fallen.
  - name: the cargo hold
    about: It is dark and cold, and everything creaks.
    traces:
      - name: the cabin trunk
        disturbed: It has been shoved aside, and has left a bright new scrape.
        undisturbed: It has slid across the way in, and the dust on its lid is perfect.
      - name: the crated hens
        disturbed: They are wide awake, and deeply offended.
        undisturbed: They wake at the least sound, and every one is fast asleep.
      - name: the coal dust
        disturbed: It is full of fresh scuffs, all too blurred to read.
        undisturbed: It covers the steps like black velvet.
  - name: the Turkish bath
    also: [the steam room]
    about: It is like walking into a hot cloud.
    traces:
      - name: the misted mirror
        disturbed: A hole has been rubbed in the mist, and is only now closing.
        undisturbed: It is misted from edge to edge. Opening the door starts to clear it.
      - name: the folded towels
        disturbed: They have been toppled, and folded again by an amateur.
        undisturbed: They are stacked against the door, as square as a wedding cake.
      - name: the pink soap
        disturbed: It has been stepped on, and has travelled some distance.
        undisturbed: It lies just inside the door, still waiting for its first victim.
  - name: the wireless office
    also: [the radio room]
    about: It is the size of a wardrobe, and it hums.
    traces:
      - name: the message pad
        disturbed: It is on the floor, with a heel mark on the weather forecast.
        undisturbed: Its loose sheets blow about as you open the door. Until then, they were in order.
      - name: the dangling headphones
        disturbed: They have been walked into, and ripped from their socket.
        undisturbed: They hang across the doorway, quietly playing dance music.
      - name: the swivel chair
        disturbed: It has been knocked over, and its seat has come off.
        undisturbed: It fills the whole floor, and the ship's cat has clearly been on it for hours.
  - name: the lifeboat
    about: It is the most private place on the ship, and the draughtiest.
    traces:
      - name: the canvas cover
        disturbed: It has been unlaced, and done up again with a bow.
        undisturbed: Its knots are crusted with four days of salt.
      - name: the lost shoe
        disturbed: It has lain here for years, and it has just been trodden flat.
        undisturbed: It lies just where you would put your foot, and there is a whole gull's egg in it.
      - name: the ship's biscuits
        disturbed: The box has been sat on. The biscuits, of course, are unharmed.
        undisturbed: The box is balanced on the only seat, under a fine coat of soot.

things:
  - name: the hatpin
    about: It is nine inches long, and ought to need a licence.
    traces:
      - {disturbed: Its point has been bent into a hook., undisturbed: It is perfectly straight and still has its cork on.}
      - {disturbed: There is a bright new scratch along it., undisturbed: It is evenly tarnished from end to end.}
    methods:
      - The hatpin lifted the clasp so gently that Lady Ashcombe blamed a draught.
      - One small jab of the hatpin made Lady Ashcombe look the other way.
  - name: the sleeping draught
    also: [sleeping pills]
    about: The label promises eight hours, even through opera.
    traces:
      - {disturbed: Two spoonfuls have gone., undisturbed: It is full to the cork.}
      - {disturbed: A drip is still creeping down the label., undisturbed: The chemist's seal is unbroken.}
    methods:
      - The sleeping draught went into Lady Ashcombe's champagne. She dropped off halfway through a complaint.
      - The sleeping draught was in a violet cream. Lady Ashcombe still says that she was resting her eyes.
  - name: the skeleton key
    also: [key]
    about: It opens everything aboard except the bar.
    traces:
      - {disturbed: It is still warm from somebody's pocket., undisturbed: It is stone cold and furred with rust.}
      - {disturbed: There is fresh oil on its teeth., undisturbed: A cobweb runs right through its handle.}
    methods:
      - Lady Ashcombe put down her jewel case for one minute. The skeleton key needed half of that.
      - The necklace had a tiny padlock, said to defeat any thief. Nobody had told the skeleton key.
  - name: the sugar tongs
    also: [tongs]
    about: They are solid silver, with little claws.
    traces:
      - {disturbed: They have been stretched round something much bigger than a lump., undisturbed: They are still stuck shut with sugar from tea.}
      - {disturbed: One claw is newly bent., undisturbed: They are still in the steward's tissue paper.}
    methods:
      - The sugar tongs plucked the stone from its setting, and left no fingerprints.
      - The sugar tongs dropped the emerald into a cup of tea, and it left on a tray.
  - name: the hollow book
    also: [book]
    about: It is a volume of sermons, so it is safe from readers.
    traces:
      - {disturbed: There is a fresh dent in its velvet lining., undisturbed: The damp has glued it shut.}
      - {disturbed: Its dust has been wiped off with a cuff., undisturbed: You open it and a very old moth falls out.}
    methods:
      - The glass arrived in the hollow book, and the emerald left in it. Nobody asks to borrow sermons.
      - Lady Ashcombe was offered a reading from the hollow book. She shut her eyes at once.
  - name: the silk glove
    also: [glove]
    about: It is so fine that it would fit almost anybody.
    traces:
      - {disturbed: It has been peeled off inside out., undisturbed: It is still pressed flat from the laundry.}
      - {disturbed: One fingertip has a fresh snag., undisturbed: The shop's pin is still through the cuff.}
    methods:
      - A hand in the silk glove kindly straightened Lady Ashcombe's necklace. She said thank you.
      - The glass was hidden in the palm of the silk glove. It took one stumble, and one apology.
  - name: the forged telegram
    also: [telegram]
    about: It claims to be from the King, who has misspelt Buckingham.
    traces:
      - {disturbed: It has been opened and crushed in a fist., undisturbed: Its envelope has never been opened.}
      - {disturbed: Its folds are limp from handling., undisturbed: It is perfectly crisp under a film of dust.}
    methods:
      - The forged telegram made Lady Ashcombe faint with joy. Somebody kindly loosened her necklace.
      - Lady Ashcombe read the forged telegram six times. You could have changed her shoes.
