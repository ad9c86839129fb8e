- key: pyromancer
  name: { en: Pyromancer, fr: Pyromancienne }
  icon: fire-spell-cast
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: fire
  star: fire
  tribe: mage
  attack: 55
  health: 115
  archetype: blaze
  abilities:
    - { when: mystic-played, do: give, status: burn, amount: 15, to: enemies }
    - { when: summoned, do: conjure, card: ember }

- key: ash-stalker
  name: { en: Ash Stalker, fr: Traqueur de cendres }
  icon: flame-claws
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: fire
  star: dark
  tribe: beast
  attack: 80
  health: 120
  archetype: blaze
  abilities:
    - { when: attacks, if: burning, do: damage, amount: 55, to: target }

- key: hoard-keeper
  name: { en: Hoard Keeper, fr: Gardien du trésor }
  icon: dragon-orb
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: fire
  star: light
  tribe: dragon
  attack: 55
  health: 140
  archetype: wyrm
  abilities:
    - { when: seal-summoned, of: dragon, do: boost, attack: 25, health: 25, to: that }
    - { when: kills, do: gold, amount: 8 }

- key: berserker
  name: { en: Berserker, fr: Berserker }
  icon: barbarian
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: fire
  star: fiend
  tribe: knight
  attack: 65
  health: 155
  keywords: [flurry]
  abilities:
    - { when: attacked, do: boost, attack: 15, to: self }

- key: flashover
  name: { en: Flashover, fr: Embrasement }
  icon: bright-explosion
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: fire
  keywords: [retain]
  archetype: blaze
  abilities:
    - { do: give, status: burn, amount: 35, to: enemy }
    - { do: detonate, status: burn, amount: 3, to: target }

- key: dragonfire
  name: { en: Dragonfire, fr: Feu du dragon }
  icon: dragon-breath
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: fire
  archetype: wyrm
  abilities:
    - { do: strike, amount: 50, star: fire, to: enemy }
    - { do: damage, amount: 55, per: dragon, to: target }
