- key: prism-knight
  name: { en: Prism Knight, fr: Chevalier du prisme }
  icon: prism
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: light
  star: water
  tribe: knight
  attack: 70
  health: 90
  archetype: zenith
  abilities:
    - { when: attacks, if: upper-hand, limit: turn, do: mana, amount: 1 }
    - { when: summoned, do: align, to: self }

- key: dawn-dragon
  name: { en: Dawn Dragon, fr: Dragon de l’aurore }
  icon: double-dragon
  kind: seal
  rarity: uncommon
  cost: 3
  attribute: light
  star: light
  tribe: dragon
  attack: 110
  health: 140
  archetype: wyrm
  abilities:
    - { when: summoned, do: discount, amount: 1, only: dragon }
    - { when: summoned, do: give, status: shield, amount: 40, to: seals, only: dragon }

- key: field-medic
  name: { en: Field Medic, fr: Guérisseuse }
  icon: healing
  kind: seal
  rarity: uncommon
  cost: 1
  attribute: light
  star: water
  tribe: mage
  attack: 35
  health: 75
  archetype: bulwark
  abilities:
    - { when: turn-end, do: heal, amount: 30, to: weakest-seal }
    - { when: summoned, do: cleanse, to: seals }
    - { when: summoned, do: repair, amount: 15 }

- key: constellation
  name: { en: Constellation, fr: Constellation }
  icon: polar-star
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: light
  archetype: zenith
  abilities:
    - { do: damage, amount: 65, per: star, to: enemy }

- key: judgement
  name: { en: Judgement, fr: Jugement }
  icon: scales
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: light
  keywords: [retain]
  abilities:
    - { do: dispel, to: enemy }
    - { do: strike, amount: 150, star: light, to: target }
    - { if: slain, do: repair, amount: 25 }

- key: blessed-arms
  name: { en: Blessed Arms, fr: Armes bénies }
  icon: winged-sword
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: light
  archetype: swarm
  abilities:
    - { do: boost, attack: 45, health: 60, to: seal }
    - { if: knight, do: give, status: ward, to: target }
