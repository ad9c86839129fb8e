- key: swift
  name: { en: Swift, fr: Martinet }
  icon: swallow
  kind: seal
  rarity: common
  cost: 1
  attribute: wind
  star: wind
  tribe: beast
  attack: 40
  health: 45
  attackCost: 0
  archetype: swarm

- key: wisp-herder
  name: { en: Wisp Herder, fr: Meneuse de follets }
  icon: fairy
  kind: seal
  rarity: common
  cost: 1
  attribute: wind
  star: dreams
  tribe: mage
  attack: 30
  health: 55
  archetype: swarm
  abilities:
    - { when: summoned, do: summon, card: wisp }

- key: weathervane
  name: { en: Weathervane, fr: Girouette }
  icon: windmill
  kind: seal
  rarity: common
  cost: 1
  attribute: wind
  star: thunder
  tribe: automaton
  attack: 45
  health: 70
  archetype: zenith
  abilities:
    - { when: switches, do: align, to: self }
    - { when: switches, do: give, status: shield, amount: 20, to: self }

- key: bellows-sprite
  name: { en: Bellows Sprite, fr: Lutin des soufflets }
  icon: whirlwind
  kind: seal
  rarity: common
  cost: 1
  attribute: wind
  star: fire
  tribe: spirit
  attack: 40
  health: 80
  archetype: blaze
  abilities:
    - { when: attacks, do: give, status: burn, amount: 15, to: target }
    - { when: attacks, do: spread, status: burn, to: target }

- key: storm-drake
  name: { en: Storm Drake, fr: Drac d’orage }
  icon: lightning-storm
  kind: seal
  rarity: common
  cost: 2
  attribute: wind
  star: thunder
  tribe: dragon
  attack: 80
  health: 130
  archetype: wyrm
  abilities:
    - { when: attacks, do: damage, amount: 20, per: dragon, to: random-enemy }

- key: flock
  name: { en: Flock, fr: Volée }
  icon: bird-limb
  kind: mystic
  rarity: common
  cost: 1
  attribute: wind
  archetype: swarm
  abilities:
    - { do: summon, amount: 2, card: wisp }
    - { do: draw, amount: 1 }

- key: hunters-mark
  name: { en: Hunter’s Mark, fr: Marque du chasseur }
  icon: archery-target
  kind: mystic
  rarity: common
  cost: 0
  attribute: wind
  archetype: swarm
  abilities:
    - { do: give, status: mark, amount: 40, to: enemy }

- key: tailwind
  name: { en: Tailwind, fr: Vent arrière }
  icon: windy-stripes
  kind: mystic
  rarity: common
  cost: 0
  attribute: wind
  archetype: weave
  abilities:
    - { do: mana, amount: 1 }
    - { do: redraw }
