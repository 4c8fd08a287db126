# Orders for a coffee machine: six slots, and nothing to do with any game.
language: en

expansion_rules:
  ask: "(brew|(make|get|give) me|I want|I'd like|I would like|(can|may) I (have|get))"
  kind: "([{size}];[{roast}];[{shots}])"
  extras: "with ({milk} [and {sugar}]|{sugar} [and {milk}])"

intents:
  order:
    data:
      - sentences: ["<ask> (a|an) <kind> {drink} [<extras>]"]

lists:
  drink:
    values: [americano, cappuccino, coffee, drip coffee, espresso, house coffee, iced coffee, iced mocha, latte,
      mocha]
  size:
    values: [small, medium, large, eight ounce, twelve ounce, sixteen ounce, twenty ounce]
  roast:
    values: [light roast, medium roast, dark roast]
  shots:
    values: [single shot, double shot, triple shot]
  # "A lot of" and "lots of" are different values on purpose: they are the hardest to tell apart.
  milk:
    values: [milk, some milk, a bit of milk, a little bit of milk, a lot of milk, lots of milk, cream,
      some cream, a bit of cream, a little bit of cream, a lot of cream, lots of cream, skim milk,
      some skim milk, a bit of skim milk, a little bit of skim milk, a lot of skim milk, lots of skim milk,
      whole milk, some whole milk, a bit of whole milk, a little bit of whole milk, a lot of whole milk,
      lots of whole milk, soy milk, some soy milk, a bit of soy milk, a little bit of soy milk,
      a lot of soy milk, lots of soy milk, almond milk, some almond milk, a bit of almond milk,
      a little bit of almond milk, a lot of almond milk, lots of almond milk]
  sugar:
    values: [sugar, some sugar, a bit of sugar, a little bit of sugar, a lot of sugar, lots of sugar,
      brown sugar, some brown sugar, a bit of brown sugar, a little bit of brown sugar, a lot of brown sugar,
      lots of brown sugar, sweetener, some sweetener, a bit of sweetener, a little bit of sweetener,
      a lot of sweetener, lots of sweetener]
