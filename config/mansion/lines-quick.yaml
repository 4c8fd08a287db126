# Once the table knows how a turn goes, each of these takes the place of the line that it is named after.
lines:
  quick_searched: {say: "{piece}. {piece:scene}", bot: "{player}, {piece:bare}."}
  quick_nothing: [Nothing., Dust., Empty., No luck.]
  quick_entered: {say: "{room}.", bot: "{player}, {room:bare}."}
  quick_actions: "{count} left."
  quick_action: [One left., One more., Last one., One to go.]
