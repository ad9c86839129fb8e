- key: gale-falcon
  name: { en: Gale Falcon, fr: Faucon des rafales }
  icon: eagle-head
  kind: seal
  rarity: starter
  cost: 1
  attribute: wind
  star: wind
  tribe: beast
  attack: 50
  health: 70

- key: cloud-shepherd
  name: { en: Cloud Shepherd, fr: Berger des nuages }
  icon: fluffy-cloud
  kind: seal
  rarity: starter
  cost: 1
  attribute: wind
  star: dreams
  tribe: spirit
  attack: 45
  health: 75
  abilities:
    - { when: destroyed, do: summon, card: wisp }

- key: sky-lancer
  name: { en: Sky Lancer, fr: Lancier du ciel }
  icon: spear-feather
  kind: seal
  rarity: starter
  cost: 2
  attribute: wind
  star: thunder
  tribe: knight
  attack: 85
  health: 115
  keywords: [pierce]

- key: gust
  name: { en: Gust, fr: Bourrasque }
  icon: wind-slap
  kind: mystic
  rarity: starter
  cost: 1
  attribute: wind
  abilities:
    - { do: strike, amount: 80, star: wind, to: enemy }
    - { do: draw, amount: 1 }
