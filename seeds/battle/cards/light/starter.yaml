- key: dawn-squire
  name: { en: Dawn Squire, fr: Écuyer de l’aube }
  icon: sword-brandish
  kind: seal
  rarity: starter
  cost: 1
  attribute: light
  star: light
  tribe: knight
  attack: 45
  health: 60

- key: lantern-keeper
  name: { en: Lantern Keeper, fr: Gardienne du fanal }
  icon: lantern-flame
  kind: seal
  rarity: starter
  cost: 1
  attribute: light
  star: dreams
  tribe: mage
  attack: 35
  health: 75
  abilities:
    - { when: summoned, do: barrier, amount: 15 }

- key: brass-lion
  name: { en: Brass Lion, fr: Lion d’airain }
  icon: lion
  kind: seal
  rarity: starter
  cost: 2
  attribute: light
  star: fire
  tribe: automaton
  attack: 70
  health: 95

- key: sunbeam
  name: { en: Sunbeam, fr: Rayon de soleil }
  icon: sunbeams
  kind: mystic
  rarity: starter
  cost: 1
  attribute: light
  abilities:
    - { do: strike, amount: 80, star: light, to: enemy }
