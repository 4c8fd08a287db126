# Tok Dalang's riddles and verses. A riddle has exactly one answer once its clue is known.
# The hint is for a player who has answered wrongly.
riddles:
  - answer: 1
    riddle: Seven crows sit on my roof. I clap my hands as loudly as I can. How many crows are left?
    clue: Every crow that hears me flies away. Only the oldest is deaf.
    hint: Count the deaf crows.
  - answer: 1
    riddle: My grandmother has four daughters, and each daughter has a brother. How many sons has my grandmother?
    clue: All four girls complain about the very same boy, and she has no other.
    hint: Sisters can share a brother.
  - answer: 2
    riddle: My basket holds nine mangoes. You creep in and help yourself. How many mangoes have you got?
    clue: You came with none, took one in each hand, and ran.
    hint: Count what you carry, and forget the basket.
  - answer: 2
    riddle: In the village bicycle race, you overtake somebody just before the line. In which place do you finish?
    clue: That rider was next behind the leader, and the leader stays in front.
    hint: When you pass somebody, you take their place.
  - answer: 3
    riddle: Two fathers and two sons go fishing, and nobody else. How many people are in the boat?
    clue: They are as few as can be, for one of them is a grandfather.
    hint: The man in the middle is a father and a son at once.
  - answer: 3
    riddle: My drawer is full of loose socks, and the lamp is out. What is the fewest I must take to be sure of a pair?
    clue: All my socks are either plain black or plain white.
    hint: Suppose that the first two are different. What must the next one be?
  - answer: 4
    riddle: A cat sits in every corner of my room, glaring at all the others. How many cats are glaring?
    clue: The room is square, and the middle of it is empty.
    hint: Walk round a square, and count the corners.
  - answer: 4
    riddle: I cut one bamboo pole into sticks for my puppets. How many cuts do I make?
    clue: Each cut takes one stick off the end, and I finish with five sticks and nothing over.
    hint: The last cut makes two sticks.
  - answer: 5
    riddle: I have fingers but no bones, and I wave only when you do. How many fingers have I?
    clue: I am a glove that has lost its partner, and my thumb counts as a finger.
    hint: Hold up one hand.
  - answer: 5
    riddle: My cats catch five mice in five minutes, all hunting at once. How many cats have I?
    clue: Each cat takes all of that time over a single mouse.
    hint: Every mouse needs a cat of its own.
  - answer: 6
    riddle: I have many faces and never smile, and people throw me about for fun. How many faces have I?
    clue: I am a little cube.
    hint: Count the top, the bottom and the sides of a box.
  - answer: 6
    riddle: Old friends meet at the coffee shop, and each pair of them shakes hands once. How many handshakes is that?
    clue: There are four friends.
    hint: The first shakes three hands. The second has two left to shake, and the third has one.
  - answer: 7
    riddle: I am an odd number, but one snip of the scissors would cure me. Which number am I?
    clue: Spell me out, and snip off only my first letter. Then I am odd no more.
    hint: Put the letter S in front of "even".
  - answer: 7
    riddle: We are brothers who visit you in turn, over and over, and never two at once. How many are we?
    clue: Everybody likes the one called Saturday.
    hint: Count from Monday until Monday comes again.
  - answer: 8
    riddle: A weaver lives in my rafters, and never sells her cloth. With a sandal on every foot, how many would she wear?
    clue: She spins her own silk, and has flies for supper.
    hint: A spider has two more legs than an ant.
  - answer: 8
    riddle: I fold a banana leaf in half, and go on folding it in half. How many layers thick is it when I stop?
    clue: I stop after the third fold.
    hint: Start with one layer, and double it three times.
  - answer: 9
    riddle: Stand me on my head, and I turn into another number. Which number am I?
    clue: I am a single digit, and upside down I am worth three less.
    hint: Upside down, I am a six.
  - answer: 9
    riddle: I had twenty goats, until the gate blew open. How many have I now?
    clue: Nearly all ran away for good. Only three black ones and six white ones stayed.
    hint: Forget the twenty, and count those that stayed.
  - answer: 10
    riddle: We live in two dark houses, and wherever you walk, we get there before your heels. How many are we?
    clue: Our houses are your shoes. Count everyone in both.
    hint: Wiggle your toes.
  - answer: 10
    riddle: I lay out coconuts in a triangle, with one in the first row, and one more in each row after. How many do I use?
    clue: My triangle has four rows.
    hint: Add one, two, three and four.
  - answer: 11
    riddle: My straight fence has a post at each end, and its posts stand one metre apart. How many posts has it?
    clue: The fence is ten metres long.
    hint: A fence one metre long would need two posts.
  - answer: 11
    riddle: Write me down, and I look like a pair of chopsticks standing side by side. Which number am I?
    clue: I am no Roman numeral. Each chopstick is a digit.
    hint: Write a one, and then another one.
  - answer: 12
    riddle: I have two hands and never clap. When both point straight at the sky, I sing out. How many times do I sing?
    clue: I hang on the wall and strike the hours, and it is noon.
    hint: Which number is at the very top of a clock?
  - answer: 12
    riddle: I want a holiday that fits inside one month. How many months of the year are long enough?
    clue: My holiday lasts twenty-eight days.
    hint: Is any month shorter than that?
  - answer: 13
    riddle: The baker is afraid of me, and always slips something extra into my bag. How many buns do I carry home?
    clue: I pay for a dozen, and he adds one more.
    hint: A dozen is twelve.
  - answer: 13
    riddle: In the queue for durians, as many people stand behind me as in front. How many people are in the queue?
    clue: Six are in front of me, and I am a person too.
    hint: Add those in front, those behind, and me.
  - answer: 14
    riddle: Over my wall I count five heads, all of them hens or goats. How many legs are behind the wall?
    clue: Just two of the heads are goats.
    hint: Two goats have eight legs. Now add three hens.
  - answer: 14
    riddle: My cousin came for tea, and ate one of my chickens on every day that she stayed. How many did I lose?
    clue: She stayed for exactly two weeks.
    hint: One week would have cost me seven.
  - answer: 15
    riddle: The doctor says to take one pill now, and another every five minutes. In how many minutes will I take the last?
    clue: There are four pills in all.
    hint: The first pill takes no waiting, so count only three gaps.
  - answer: 15
    riddle: The minute hand of my clock sets out from the top for a stroll. For how many minutes does it walk?
    clue: It sits down the first time it reaches the three.
    hint: That is a quarter of an hour.
  - answer: 16
    riddle: On Monday one frog sings in my pond. Each day, twice as many sing as the day before. How many sing when I lose my temper?
    clue: I lose it on the Friday of that same week.
    hint: Two on Tuesday, four on Wednesday. Keep doubling.
  - answer: 16
    riddle: My buffaloes have been in the mud again, and I must scrub every leg. How many legs is that?
    clue: Each has two horns, and I count eight horns.
    hint: There are twice as many legs as horns.
  - answer: 17
    riddle: When my nephew turned six, his sister turned half his age, that very day. How old is she now?
    clue: He is twenty today.
    hint: She was three years younger then, and she still is.
  - answer: 17
    riddle: I have some marbles that will not go into equal piles, unless it is one big pile or all single ones. How many?
    clue: I have more than fourteen, and fewer than nineteen.
    hint: Even numbers split in two, and fifteen splits in three.
  - answer: 18
    riddle: The beetles are holding a dance on my verandah, and every foot is tapping. How many feet is that?
    clue: There are three beetles, each with as many legs as any other insect.
    hint: An insect has six legs.
  - answer: 18
    riddle: Trishaws wait at my gate, and my nephew lets the air out of every tyre. How many tyres are flat?
    clue: There are half a dozen trishaws, with three wheels each.
    hint: Half a dozen is six. Take it three times.
  - answer: 19
    riddle: A snail starts at the foot of a palm. It climbs two metres each day, and slips back one each night. On which day does it first touch the top?
    clue: The palm is twenty metres tall.
    hint: After eighteen days and nights, it is eighteen metres up. What happens the next day?
  - answer: 19
    riddle: I am the biggest number in my family, and no number after me bears the family name. Which am I?
    clue: Our family name is Teen.
    hint: Count up from thirteen, and stop just before the name changes.
  - answer: 20
    riddle: My monkey counts coconuts on his fingers and thumbs, and then on his toes. How many coconuts has he?
    clue: He needs every one of them, and he has just as many as you.
    hint: Two hands and two feet, with five on each.
  - answer: 20
    riddle: The miller will never tell me plainly what my sack of rice weighs. How many kilos is it?
    clue: He says that it weighs ten kilos, plus half of its own weight.
    hint: If ten kilos and one half make the whole, then ten kilos is the other half.
  - answer: 21
    riddle: I am covered in spots, but I never need a doctor. How many spots have I in all?
    clue: I am one of the dice that you roll, with faces from one to six.
    hint: Opposite faces add up to seven, and there are three such pairs.
  - answer: 21
    riddle: My hen sits on her eggs, and pecks anyone who asks about them. After how many days do they hatch?
    clue: She sits down on a Sunday, and they hatch on the third Sunday after it.
    hint: That is three whole weeks.
  - answer: 22
    riddle: I am written with two digits, as alike as two ducks on a pond. Which number am I?
    clue: Add my two digits together, and you get four.
    hint: Which digit, added to itself, makes four? Write it twice.
  - answer: 22
    riddle: I lost a bet, and must buy new boots for the whole village team. How many boots is that?
    clue: There are eleven players, and not one of them will hop.
    hint: Count single boots, two for each player.
  - answer: 23
    riddle: At the kite festival, every duel knocks out one kite, until only the champion flies. How many duels are fought?
    clue: Two dozen kites take part.
    hint: Every kite but the champion loses exactly once.
  - answer: 23
    riddle: From one midnight to the next, my cat hardly opens an eye. For how many hours does she sleep?
    clue: She is awake for just one hour, to complain.
    hint: Take one from all the hours in a day and a night.
  - answer: 24
    riddle: Each midnight you are given a purse of coins. By the next, you have spent them all, even in your sleep. How many coins?
    clue: Each coin is worth sixty minutes.
    hint: How many hours make a day and a night?
  - answer: 24
    riddle: I ride to market with full boxes of eggs, and meet a pothole. Every egg breaks. How many is that?
    clue: I had four boxes, with half a dozen in each.
    hint: Four sixes.

# Each verse has six lines, the plainest last, and shares its first two with other places.
# `synonyms` are the words that win, and the first is the place's name.
verses:
  - synonyms: [well, water well, wishing well]
    lines:
      - Water is my business, though I never have a thirst.
      - If you should leave me dry for long, you've seen me at my worst.
      - I keep a coin of sky all day, and all night long, the moon.
      - The taller I am, the lower I go, and I am cool at noon.
      - You send me down an empty thing, and haul it up again.
      - A bucket and a rope will fetch what's left of last year's rain.
    hints: [It is outdoors and goes deep into the ground., The village draws its water from it.]
  - synonyms: [clock, grandfather clock, wall clock]
    lines:
      - You need me in the morning, and you need me late at night.
      - I never leave the house at all, by darkness or by light.
      - You look at me and hurry off, or look at me and sigh.
      - I strike, but I hurt nobody. I merely say goodbye.
      - One hand is short, one hand is long, and round and round they climb.
      - With tick and tock, I guard the gold, and also tell the time.
    hints: [It has numbers from one to twelve., You look at it to see if you are late.]
  - synonyms: [pillow, pillowcase, cushion, bolster]
    lines:
      - You need me in the morning, and you need me late at night.
      - I never leave the house at all, by darkness or by light.
      - I've heard a thousand secrets, and I've dried a tear or two.
      - I'm full of feathers, never fly, and lie and wait for you.
      - You plump me up and turn me over, looking for the cool.
      - Your sleepy cheek comes down on me. Now please, try not to drool.
    hints: [It lies at one end of a bed., You rest your head on it.]
  - synonyms: [mirror, looking glass]
    lines:
      - You need me in the morning, and you need me late at night.
      - I never leave the house at all, by darkness or by light.
      - I hold a room inside of me, where nobody can go.
      - You raise your right, I raise my left. I am your twin, you know.
      - They say it's seven years' bad luck, if you should let me fall.
      - So comb your hair, and look behind the face upon the wall.
    hints: [It is made of glass but is not a window., You see yourself in it.]
  - synonyms: [kettle, teapot, tea pot]
    lines:
      - Water is my business, though I never have a thirst.
      - If you should leave me dry for long, you've seen me at my worst.
      - I'm quiet when I'm left alone, and cold as any stone.
      - But sit me on the fire a while, and hear me hum and moan.
      - I whistle when I've had enough, and steam comes out of me.
      - So lift my lid and take the gold, before you make the tea.
    hints: [It lives in the kitchen and has a spout., You boil water in it.]
  - synonyms: [umbrella, parasol, brolly]
    lines:
      - Water is my business, though I never have a thirst.
      - If you should leave me dry for long, you've seen me at my worst.
      - I go up when the other comes down. I bloom when skies are grey.
      - I am a roof that takes a walk, and then is put away.
      - The wind can turn me inside out. You leave me on the train.
      - So open me, and out it pours, a shower, but not of rain.
    hints: [It folds up and has a curved handle., It keeps you dry in a storm.]
  - synonyms: [stairs, staircase, steps, stairway, stair, stairwell]
    lines:
      - You need me in the morning, and you need me late at night.
      - I never leave the house at all, by darkness or by light.
      - I come in flights, but have no wings. I land, but cannot fly.
      - I creak on those who sneak in late. I make the old folk sigh.
      - The children take me two by two, and slide down by my rail.
      - Between one floor and the next, you'll find the ending of my tale.
    hints: [They are built into the house and have a banister., You climb them to go to bed.]
  - synonyms: [boat, canoe, sampan, rowing boat, rowboat, dinghy, kayak, perahu]
    lines:
      - Wherever you are going, here's a way to get you there.
      - It waits where you last left it, and it never asks a fare.
      - They tie me up at night, in case I wander with the moon.
      - I must not drink the road I ride, or I'll be buried soon.
      - My wooden arms dip in and out. I take the nets to sea.
      - Go down beside the riverbank, and row away in me.
    hints: [It floats., A fisherman sits in it.]
  - synonyms: [chicken coop, hen house, henhouse, coop, chicken house, chicken shed, chicken pen, chicken run, hen coop]
    lines:
      - I'm hollow, and the best of me is what comes out of me.
      - Whenever there's a feast, I am as busy as can be.
      - My ladies leave a gift each day, and there is gold inside.
      - Their husband wears a scarlet crown, and wakes the town with pride.
      - The fox walks round me in the dark, and wishes for a key.
      - Where all the cluckers roost at night, that little house is me.
    hints: [It is a small shed in the yard., You go there to collect the eggs.]
  - synonyms: [drum, gendang, rebana, kompang, bongo]
    lines:
      - I'm hollow, and the best of me is what comes out of me.
      - Whenever there's a feast, I am as busy as can be.
      - I'm asked to every wedding, where they treat me very rough.
      - The more you beat me, the more they dance, and never have enough.
      - I roll, but I stay where I am. I keep the band in time.
      - With boom, and boom, and rat-a-tat, I finish off this rhyme.
    hints: [It is a musical instrument., You play it with your hands or two sticks.]
  - synonyms: [bicycle, bike, cycle, pushbike]
    lines:
      - Wherever you are going, here's a way to get you there.
      - It waits where you last left it, and it never asks a fare.
      - I'm always kept upon a chain, though I would never bite.
      - Your feet go round and round on me, and never once alight.
      - I ring a bell to clear the way. My spokes go whirring by.
      - Two wheels, two pedals and a seat, and that's where riches lie.
    hints: [It has handlebars., Children learn to ride it.]
  - synonyms: [oven, stove, cooker]
    lines:
      - I'm hollow, and the best of me is what comes out of me.
      - Whenever there's a feast, I am as busy as can be.
      - What comes to me all pale and flat goes home all plump and brown.
      - Shake hands with me, but wear a glove, until I've settled down.
      - My belly glows, and when it does, the kitchen smells of cake.
      - I hope you looked inside of me before you thought to bake.
    hints: [It is the hottest thing in the kitchen., You roast a chicken in it.]
  - synonyms: [shoes, shoe, boots, boot, sandals, sandal, slippers, slipper, trainers, sneakers, footwear]
    lines:
      - Wherever you are going, here's a way to get you there.
      - It waits where you last left it, and it never asks a fare.
      - We're twins, and each has got a tongue, but never says a word.
      - We go wherever you go, and a squeak is all you've heard.
      - You leave us at the doorstep, for we're dusty from the street.
      - So tip us up and shake us out, before you add your feet.
    hints: [They come in pairs and may have laces., You wear them over your socks.]

# The puzzle from the game's own booklet: its answers and its hiding place, with our riddles and our verse.
booklet:
  answers: {alif: 12, ba: 23, ha: 13, dal: 6, ta: 17, ain: 19, fa: 9, kaf: 18, lam: 5, mim: 15, nun: 3, ya: 22}
  # The answers that earn each line of the verse, in order.
  lines_at: [3, 5, 9, 15, 18, 22]
  verse:
    synonyms: [bookshelf, bookcase, book shelf, book case, bookshelves, shelf, shelves]
    lines:
      - My lodgers sail to distant lands, and never leave their row.
      - They turn their backs on all the room, whatever they may know.
      - Each has a spine, and has a jacket, and leaves, but not a root.
      - They're full of kings and talking beasts, and every one is mute.
      - You take one down and read it through, then slide it back again.
      - Look where the stories stand in line. My fortune's waiting then.
    hints: [It is a piece of furniture in the library., It is where the books are kept.]
