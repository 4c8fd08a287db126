# After "shorter", once the table knows how a turn goes, each takes the place of the line that it is named after.
lines:
  quick_rolled: {say: "{count}!", bot: ""}
  quick_skateboard: {say: [The skateboard!, Skateboard! Wheee!], bot: ""}
  quick_magnifying_glass: {say: The magnifying glass!, bot: ""}
