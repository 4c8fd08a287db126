# Hidden Toys' colour. No scene may sound like an animal or a toy, for a child would take it as a clue.
scenes:
  lemonade-stand: ["Ooh, it's sticky!", Mind the lemons!]
  mailbox: [Out fall the letters!, "Creak, goes the little door."]
  treehouse: ["Up the ladder, one, two, three!", It's windy up here!]
  birdcage: ["Ting, goes the little bell.", The little swing goes to and fro.]
  yellow: Marc is very ticklish.
  red: Samantha jumps up in the air.
  purple: Pierre stands on one leg.
  green: Gina has odd socks on!

# The closing scene is the animal's sentence, then the toy's.
reveals:
  dog: The dog wags and wags. He only wanted someone to play with.
  rabbit: The rabbit hides behind her ears. She only wanted to borrow it.
  fish: The fish blows a bubble to say sorry. How did he even carry it?
  cat: The cat says she has never seen it before. She is sitting on it.
  bird: The bird sings a sorry song. She wanted it for her nest.
  teddy-bear: And the teddy bear gets a great big hug.
  roller-skate: And the roller skate rolls all the way home.
  truck: And the truck goes home. Beep, beep!
  ball: And the ball bounces home. Boing, boing!
  doll: And the doll is back in time for tea.
