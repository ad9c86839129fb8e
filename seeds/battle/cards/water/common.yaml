- key: spark-scribe
  name: { en: Spark Scribe, fr: Scribe des étincelles }
  icon: quill-ink
  kind: seal
  rarity: common
  cost: 1
  attribute: water
  star: thunder
  tribe: mage
  attack: 40
  health: 60
  archetype: weave
  abilities:
    - { when: summoned, do: conjure, card: spark }

- key: pale-jellyfish
  name: { en: Pale Jellyfish, fr: Méduse pâle }
  icon: jellyfish
  kind: seal
  rarity: common
  cost: 1
  attribute: water
  star: dreams
  tribe: spirit
  attack: 25
  health: 80
  archetype: blight
  abilities:
    - { when: attacked, do: give, status: venom, amount: 15, to: attacker }

- key: ancient-turtle
  name: { en: Ancient Turtle, fr: Tortue ancienne }
  icon: sea-turtle
  kind: seal
  rarity: common
  cost: 2
  attribute: water
  star: earth
  tribe: beast
  attack: 60
  health: 180
  archetype: bulwark
  abilities:
    - { when: turn-end, if: defending, do: give, status: shield, amount: 30, to: self }

- key: marsh-adder
  name: { en: Marsh Adder, fr: Vipère des marais }
  icon: sand-snake
  kind: seal
  rarity: common
  cost: 1
  attribute: water
  star: forest
  tribe: beast
  attack: 35
  health: 60
  archetype: blight
  abilities:
    - { when: attacks, do: give, status: venom, amount: 12, to: target }

- key: rain-caller
  name: { en: Rain Caller, fr: Invocatrice de pluie }
  icon: raining
  kind: seal
  rarity: common
  cost: 2
  attribute: water
  star: water
  tribe: mage
  attack: 60
  health: 100
  archetype: weave
  abilities:
    - { when: mystic-played, do: damage, amount: 30, to: random-enemy }

- key: frost-lance
  name: { en: Frost Lance, fr: Lance de givre }
  icon: ice-spear
  kind: mystic
  rarity: common
  cost: 1
  attribute: water
  archetype: weave
  abilities:
    - { do: strike, amount: 115, star: water, to: enemy }
    - { if: upper-hand, do: draw, amount: 2 }

- key: scry
  name: { en: Scry, fr: Divination }
  icon: crystal-ball
  kind: mystic
  rarity: common
  cost: 0
  attribute: water
  archetype: weave
  abilities:
    - { do: draw, amount: 1 }
    - { do: conjure, card: spark }

- key: brine
  name: { en: Brine, fr: Saumure }
  icon: bubbling-flask
  kind: mystic
  rarity: common
  cost: 1
  attribute: water
  archetype: blight
  abilities:
    - { do: give, status: venom, amount: 15, to: enemies }
    - { do: give, status: weak, to: enemies }
