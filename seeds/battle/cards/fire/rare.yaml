- key: phoenix
  name: { en: Phoenix, fr: Phénix }
  icon: fire-tail
  kind: seal
  rarity: rare
  cost: 3
  attribute: fire
  star: light
  tribe: spirit
  attack: 110
  health: 135
  archetype: blaze
  abilities:
    - { when: summoned, do: give, status: rebirth, to: self }
    - { when: attacks, do: give, status: burn, amount: 25, to: enemies }

- key: caldera-tyrant
  name: { en: Caldera Tyrant, fr: Tyran de la caldeira }
  icon: spiked-dragon-head
  kind: seal
  rarity: rare
  cost: 4
  attribute: fire
  star: fire
  tribe: dragon
  attack: 170
  health: 240
  attackCost: 2
  keywords: [sweep]
  archetype: wyrm
  abilities:
    - { when: summoned, do: give, status: burn, amount: 40, to: enemies }

- key: endless-summer
  name: { en: Endless Summer, fr: Été sans fin }
  icon: sun-radiations
  kind: mystic
  rarity: rare
  cost: 1
  attribute: fire
  archetype: blaze
  abilities:
    - { do: give, status: burn, amount: 45, to: enemies }
    - { do: double, status: burn, to: enemies }
