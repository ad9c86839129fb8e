- key: tide-apprentice
  name: { en: Tide Apprentice, fr: Apprentie des marées }
  icon: water-splash
  kind: seal
  rarity: starter
  cost: 1
  attribute: water
  star: water
  tribe: mage
  attack: 45
  health: 60

- key: reef-crab
  name: { en: Reef Crab, fr: Crabe des récifs }
  icon: crab
  kind: seal
  rarity: starter
  cost: 1
  attribute: water
  star: forest
  tribe: beast
  attack: 30
  health: 80
  abilities:
    - { when: summoned, do: give, status: shield, amount: 20, to: self }

- key: storm-eel
  name: { en: Storm Eel, fr: Anguille d’orage }
  icon: eel
  kind: seal
  rarity: starter
  cost: 2
  attribute: water
  star: thunder
  tribe: beast
  attack: 80
  health: 90

- key: undertow
  name: { en: Undertow, fr: Ressac }
  icon: wave-strike
  kind: mystic
  rarity: starter
  cost: 1
  attribute: water
  abilities:
    - { do: strike, amount: 65, star: water, to: enemy }
    - { do: give, status: weak, to: target }
