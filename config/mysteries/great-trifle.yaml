# For a family, from about six years old.
title: The Great Trifle Robbery
story: >
  The whole family has come for Sunday lunch. Mum made a trifle with seven layers, and hid it to keep it safe.
  Now the bowl is on the doorstep, licked clean. Mum is too upset to speak, and nobody is going home.
crime: stole the trifle

suspects:
  - name: Nana Peg
    also: [Nana]
    about: She is eighty-four, and she moves very fast when nobody is looking.
    manner: chatty
    confession: Yes, dear, all seven layers. And it needed more custard.
    motives:
      - I have made the trifle for fifty years. This year, nobody asked me.
      - They always give me a tiny helping, and say that it's plenty for me.
      - At my age, dear, you don't like to wait for pudding.
    secrets:
      - secret: I was playing a video game. I'm on level ninety.
        proof: the game controller
      - secret: I was cutting the shop labels out of the jumpers that I knit for you all.
        proof: the shop labels
      - secret: I was polishing my crash helmet. I've bought a motorbike.
        proof: the crash helmet
    pastimes: [looking at old photographs, doing the crossword, discussing the neighbours]
    belongings: [the flowery handbag, the lace hanky]
  - name: Grandpa Stan
    also: [Grandpa, Grandad]
    about: He hears nothing that you say, unless it is the word pudding.
    manner: blunt
    confession: It was me. Best ten minutes I've had since nineteen sixty-six.
    motives:
      - The doctor has put me on salad. Three weeks of leaves.
      - Last time I nodded off, and they had pudding without me.
      - My new teeth can't manage the beef. They could manage a trifle.
    secrets:
      - secret: I was gluing the teapot back together. We had all agreed to blame the dog.
        proof: the cracked teapot
      - secret: I was writing Nana a love poem. Not much rhymes with Peg but leg.
        proof: the love poem
      - secret: I was rubbing mud on some leeks from the shop. I tell everyone that I grow them.
        proof: the muddy leeks
    pastimes: [having forty winks, listening to the cricket, grumbling about the weather]
    belongings: [the flat cap, the false teeth]
  - name: Uncle Boris
    also: [Boris, Uncle]
    about: He is an expert on everything, and nobody knows how to stop him.
    manner: pompous
    confession: I merely straightened one edge. Then the other edge needed straightening.
    motives:
      - I brought a rice pudding. Next to that trifle, nobody would have touched it.
      - When we were six, my sister ate my Easter egg. Now she has made a trifle.
      - I did once boast that I could eat a whole trifle. Certain people laughed.
    secrets:
      - secret: I was learning the answers for the family quiz.
        proof: the quiz answers
      - secret: I was trying to open a jar. I had told everyone that it would be easy.
        proof: the pickle jar
      - secret: I was putting my hair back on. It came off when I sneezed.
        proof: the brown wig
    pastimes: [working out the best way home, reading about steam engines, putting the world to rights]
    belongings: [the bow tie, the car keys]
  - name: Cousin Zoe
    also: [Zoe, the teenager]
    about: She is fifteen, and she is only here because they made her come.
    manner: smooth
    confession: Fine, it was me. It was actually amazing. Don't tell anyone I said that.
    motives:
      - I slept through breakfast. Both breakfasts.
      - They've put me on the little children's table again. I am fifteen.
      - I was told that we could go home as soon as the pudding was finished.
    secrets:
      - secret: I was doing extra maths. For fun. Please don't tell my friends.
        proof: the maths book
      - secret: I was brushing my toy pony. She gets tangles.
        proof: the toy pony
      - secret: I was making Nana a card. I do quite like this family.
        proof: the glittery card
    pastimes: [watching videos of cats, trying to get a signal, being extremely bored]
    belongings: [the purple headphones, the phone charger]
  - name: Little Alfie
    also: [Alfie]
    about: He is five, and he is always sticky, so that proves nothing.
    manner: nervous
    confession: I only wanted the cherry. But it kept on sinking.
    motives:
      - They said no pudding unless I eat my sprouts. And I am not going to eat my sprouts.
      - There was only one cherry, and the big people always get it.
      - I asked how long until pudding, and they said soon. They always say soon.
    secrets:
      - secret: I was cutting my own hair. Only at the back.
        proof: the little scissors
      - secret: I was feeding my worm. I'm not allowed a worm.
        proof: the pet worm
      - secret: I was colouring in Uncle Boris's passport.
        proof: the green crayon
    pastimes: [being a dinosaur, counting to a hundred, spinning round and round]
    belongings: [the plastic dinosaur, the red welly]
  - name: Waffles the dog
    about: He can talk, but he usually finds it wiser not to.
    manner: precise
    confession: You asked who is a good boy. I am afraid that it is not me.
    motives:
      - I have had the same brown biscuits every day for six years.
      - On Friday they said that we were going to the park. It was the vet.
      - I sat. I stayed. I gave a paw. I was paid nothing.
    secrets:
      - secret: I was chewing a slipper. I had been doing so well.
        proof: the chewed slipper
      - secret: I was playing with the cat from next door. In public, we are enemies.
        proof: the clockwork mouse
      - secret: I was hiding the dog shampoo.
        proof: the dog shampoo
    pastimes: [watching for squirrels, playing tug of war, following an interesting smell]
    belongings: [the tartan collar, the squeaky bone]

places:
  - name: the kitchen
    about: It is hot and steamy, and it smells of gravy.
    traces:
      - name: the spilt flour
        disturbed: It has been skidded in, from the door to the fridge.
        undisturbed: It covers the floor like new snow.
      - name: the dirty saucepans
        disturbed: They have crashed down, and one is still spinning.
        undisturbed: They are piled so high that they fall over when you look at them.
      - name: the pedal bin
        disturbed: It is on its side, with its mouth open.
        undisturbed: It is jammed against the door, just where Mum left it.
  - name: the greenhouse
    about: It is warm and green, and everything drips.
    traces:
      - name: the ripe tomatoes
        disturbed: Three have been knocked off, and one has been sat on.
        undisturbed: They hang across the path, ready to drop at a touch, and none has dropped.
      - name: the prickly cactus
        disturbed: It has been backed into. That must have hurt.
        undisturbed: It leans right across the doorway, and it still has every prickle.
      - name: the seed trays
        disturbed: Something has trampled the baby lettuces.
        undisturbed: They cover the floor, and every seedling is standing up straight.
  - name: the attic
    also: [the loft]
    about: It is full of things that might come in useful one day.
    traces:
      - name: the thick dust
        disturbed: It is full of fresh scuffs, and one enormous sneeze.
        undisturbed: It lies like a grey carpet, without a mark.
      - name: the Christmas lights
        disturbed: They have been tripped over, and dragged across the floor.
        undisturbed: They lie all round the hatch, and not one bulb is broken.
      - name: the big cobweb
        disturbed: It is in rags, and the spider is starting again.
        undisturbed: It covers the whole way in, until you get it in the face.
  - name: the bathroom
    about: It is the only place in the house where anyone gets any peace.
    traces:
      - name: the toilet roll
        disturbed: It has been unrolled all the way to the door.
        undisturbed: It is balanced on the door handle, just as Mum left it.
      - name: the fluffy mat
        disturbed: It has been skidded into a heap.
        undisturbed: Its fluff shows every footprint, and there are none.
      - name: the rubber ducks
        disturbed: They have been scattered, and one has been trodden on.
        undisturbed: They are lined up across the floor, in order of size.
  - name: the garage
    about: There is room in here for everything except the car.
    traces:
      - name: the oil puddle
        disturbed: There is a long, wiggly slide through the middle of it.
        undisturbed: It is too wide to jump, and there is not a smear around it.
      - name: the old bicycles
        disturbed: They have all gone down like dominoes.
        undisturbed: They are leaning on the door, and they all fall on you.
      - name: the paint tins
        disturbed: One has been kicked over, and the floor is turning yellow.
        undisturbed: They are stacked in the way, and joined up with cobwebs.
  - name: the spare bedroom
    also: [the guest room]
    about: It is kept cold, so that visitors do not stay too long.
    traces:
      - name: the visitors' coats
        disturbed: They have slid off the bed, and been trampled.
        undisturbed: They are heaped in a mountain, with a balloon still balanced on top.
      - name: the train set
        disturbed: There has been a serious accident on the main line.
        undisturbed: It covers the whole carpet, and the train is still going round.
      - name: the ironing board
        disturbed: It has been bumped, and has folded itself up in fright.
        undisturbed: It collapses as you touch the door. It was standing until then.

things:
  - name: the soup ladle
    also: [ladle, the big spoon]
    about: It holds about nine mouthfuls.
    traces:
      - {disturbed: It has been licked until it shines., undisturbed: It is dull and dusty all over.}
      - {disturbed: Its handle is newly bent., undisturbed: Last winter's soup is still stuck to it.}
    methods:
      - With the soup ladle, it took just eleven mouthfuls.
      - The soup ladle hooked the bowl out of its hiding place, and then it came in handy again.
  - name: the skateboard
    about: It goes very well, but it has never learned to stop.
    traces:
      - {disturbed: Its wheels are still warm., undisturbed: Its wheels are tied up in cobwebs.}
      - {disturbed: There is a fresh scrape on its nose., undisturbed: A snail has moved in underneath.}
    methods:
      - The bowl was too heavy to carry, so it made its escape by skateboard.
      - The skateboard was sent crashing into a wall. While everyone wondered about the noise, the trifle went.
  - name: the umbrella
    also: [the brolly]
    about: It is big enough for three people, or one uncle.
    traces:
      - {disturbed: It has been rolled up again very badly., undisturbed: You open it and last autumn's leaves fall out.}
      - {disturbed: One of its spokes has just been bent., undisturbed: Its catch has rusted shut.}
    methods:
      - The whole trifle was eaten behind the open umbrella, which also caught the splashes.
      - The handle of the umbrella hooked the bowl, and pulled it slowly into reach.
  - name: the laundry basket
    also: [basket, the washing basket]
    about: Nobody but Mum has ever been known to look in it.
    traces:
      - {disturbed: All the washing has been tipped out and stuffed back., undisturbed: The washing in it is still perfectly folded.}
      - {disturbed: It has a fresh dent in the top., undisturbed: A moth has been asleep on the lid all day.}
    methods:
      - The trifle was smuggled away in the laundry basket, under a layer of pants.
      - The thief crept up under the laundry basket, stopping whenever anybody looked.
  - name: the curly straw
    also: [straw]
    about: It has three loops, and it makes a very rude noise.
    traces:
      - {disturbed: One end has just been chewed flat., undisturbed: It is still sealed in its wrapper.}
      - {disturbed: It is wet inside., undisturbed: You blow down it and get a puff of dust.}
    methods:
      - All seven layers went up the curly straw. Everybody blamed the noise on the drains.
      - The curly straw took the trifle from the bottom up, so it looked perfect until the very end.
  - name: the step stool
    also: [stool, the steps]
    about: It makes anybody two feet taller, and a lot wobblier.
    traces:
      - {disturbed: The dust has been scuffed off its top step., undisturbed: The dust on its steps is perfect.}
      - {disturbed: It has been left with one leg sticking out., undisturbed: It is still tied shut with string.}
    methods:
      - Mum had hidden the trifle high up. With the step stool, it was not high enough.
      - The step stool made a very nice table for one.
