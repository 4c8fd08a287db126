# The lore for a card that has none of its own. Each text must suit any crime, any suspect and any place.
# No two names end in the same word, since a player may say only that word.
motives:
  - Nobody takes any notice of me. They would have noticed that.
  - I was promised a treat, and I am still waiting.
  - I get the blame for everything, so I did think I might as well earn it.
  - Well, somebody did dare me.
  - I was told not to, and that always gives me ideas.
  - I was very, very bored.
  - I was left out last time, and I have not forgotten.
  - I have always wondered whether I could get away with it.
  - They all laughed at me on Tuesday. I did want the last laugh.
  - I never get my fair share. Ask anyone.
  - I was woken from a lovely nap, and I have been cross ever since.
  - I used to be the favourite round here.
  - Nobody remembered my birthday. Not that I mind.
  - I did something bad last week, and this has made everyone forget it.
  - I have always wanted to meet a real detective.
  - I have been good for a whole year, and where has it got me?

secrets:
  - {secret: I was eating a whole bag of toffees., proof: the toffee wrappers}
  - {secret: I was cuddling my old teddy. I am supposed to have given it up., proof: the old teddy}
  - {secret: I was trying on a crown. It suits me., proof: the paper crown}
  - {secret: "I was hiding my sprouts, so that I wouldn't have to eat them.", proof: the cold sprouts}
  - {secret: I broke a saucer and I was hiding the bits., proof: the broken saucer}
  - {secret: I was peeking inside a present that isn't mine., proof: the opened present}
  - {secret: "I was playing with a squeaky duck, and doing the voice.", proof: the squeaky duck}
  - {secret: I was licking the jam out of the jar., proof: the empty jar}
  - {secret: I was learning ballet. I am not ready to be seen., proof: the pink tutu}
  - {secret: I was gazing at a picture of somebody I adore., proof: the crumpled picture}
  - {secret: "I sat on somebody's hat, and I was trying to make it a hat again.", proof: the squashed hat}
  - {secret: I was visiting my secret pet. He is a snail., proof: the pet snail}
  - {secret: I was spitting out my medicine., proof: the medicine spoon}
  - {secret: I was seeing how I look with a moustache., proof: the false moustache}
  - {secret: "I burst a balloon, and I was getting over the fright.", proof: the burst balloon}
  - {secret: I was hiding the last piece of a jigsaw. I like to be the one who finishes., proof: the jigsaw piece}

pastimes:
  - having a nap
  - having a snack
  - watching a beetle
  - having a good stretch
  - keeping out of trouble
  - thinking about dinner
  - staring into space
  - playing with a ball
  - following an interesting smell
  - sitting very still
  - looking for something to eat
  - having a little sulk
  - trying to catch a fly
  - getting over the hiccups
  - making up a song
  - enjoying the peace and quiet

belongings:
  - the red ribbon
  - the little bell
  - the striped sock
  - the lucky penny
  - the blue blanket
  - the spotted scarf
  - the tiny comb
  - the yellow button
  - the tartan cushion
  - the gold medal
  - the toy mouse
  - the purple bow
  - the name tag
  - the pink shell
  - the green bowl
  - the woolly jumper

place_traces:
  - name: the big cobweb
    disturbed: It has been torn right across, and the spider is furious.
    undisturbed: It stretches right across the way in, and not a thread is broken.
  - name: the thick dust
    disturbed: There is a long, fresh skid through the middle of it.
    undisturbed: It lies as smooth as icing.
  - name: the small puddle
    disturbed: It has been splashed a very long way.
    undisturbed: You could hardly miss stepping in it, yet all around it is dry.
  - name: the dry leaves
    disturbed: They have been crunched to bits.
    undisturbed: They lie just where they blew, and every one is whole.
  - name: the cardboard box
    disturbed: It has been knocked over, and then trodden on.
    undisturbed: It blocks the way in, and has not been moved an inch.
  - name: the spilt sand
    disturbed: It has been kicked in all directions.
    undisturbed: The only tracks in it belong to an ant.
  - name: the old bucket
    disturbed: It is lying on its side, with a brand new dent.
    undisturbed: It stands right in the way, full to the brim, and not a drop is spilt.
  - name: the wet paint
    disturbed: There is a great smear across it, just under the warning sign.
    undisturbed: Nobody could get past without a smudge, and there is no smudge.
  - name: the muddy patch
    disturbed: Something has slipped in it, and sat down hard.
    undisturbed: It is as smooth as chocolate pudding.
  - name: the loose string
    disturbed: It has been tripped over, and dragged a long way.
    undisturbed: It lies across the way in, just waiting to trip somebody up.
  - name: the flower pot
    disturbed: It has been knocked over, and the flower put back upside down.
    undisturbed: Its petals fall at the slightest breath, and not one has fallen.
  - name: the glass marbles
    disturbed: They have shot everywhere, and one is still rolling.
    undisturbed: They sit in a neat ring, just where anyone would tread.
  - name: the wobbly stool
    disturbed: It is lying with its legs in the air.
    undisturbed: It falls over as soon as you come near. So it was still standing until now.
  - name: the chalk line
    disturbed: It has been scuffed away in the middle.
    undisturbed: It runs across the way in, as crisp as when it was drawn.
  - name: the little mat
    disturbed: It has been rucked up into a heap.
    undisturbed: It lies perfectly flat, with a moth asleep in the middle.
  - name: the stacked tins
    disturbed: They have come crashing down, and been stacked again badly.
    undisturbed: One sneeze would bring them down, and they are all still up.

thing_traces:
  - {disturbed: It is still warm., undisturbed: It is stone cold and rather dusty.}
  - {disturbed: It has been wiped clean on one side only., undisturbed: The dust on it is thick enough to write in.}
  - {disturbed: It has a fresh scratch., undisturbed: There is not a mark on it.}
  - {disturbed: It has been put back upside down., undisturbed: It sits exactly in its own ring of dust.}
  - {disturbed: It is strangely sticky., undisturbed: A spider has built a whole house on it.}
  - {disturbed: It is damp. You would rather not know why., undisturbed: It is perfectly dry and perfectly dull.}
  - {disturbed: A fresh thread is caught on it., undisturbed: A moth has been asleep on it all day.}
  - {disturbed: It has been dropped at least twice., undisturbed: A feather has settled on top and stayed there.}
  - {disturbed: It is covered in fresh smudges., undisturbed: You look all over it and find not one smudge.}
  - {disturbed: Marks show where it was dragged., undisturbed: A silver slug trail runs over it without a break.}
  - {disturbed: "It has been hidden, and not very well.", undisturbed: An old cobweb still ties it down.}
  - {disturbed: It has a smear of fresh mud on it., undisturbed: You blow the dust off it and sneeze twice.}
