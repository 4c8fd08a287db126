title: TITLE
story: The guests are on their way, and the biggest present of all has vanished. All that is left is a scrap of ribbon.
crime: hid the present
suspects: [Mum, Dad, Grandpa, Auntie Jo, the cat]
places: [the kitchen, the garden, the bathroom, the garage, the living room]
things: [the stepladder, the blanket, the torch, the skateboard, the shopping bag]
