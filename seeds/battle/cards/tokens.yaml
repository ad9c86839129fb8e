- key: spark
  name: { en: Spark, fr: Étincelle }
  icon: electric
  kind: mystic
  rarity: token
  cost: 0
  keywords: [fleeting]
  abilities:
    - { do: strike, amount: 35, star: thunder, to: enemy }

- key: ember
  name: { en: Ember, fr: Braise }
  icon: flame
  kind: mystic
  rarity: token
  cost: 0
  keywords: [retain]
  abilities:
    - { do: give, status: burn, amount: 25, to: enemy }

- key: cub
  name: { en: Cub, fr: Ourson }
  icon: bear-face
  kind: seal
  rarity: token
  cost: 0
  attribute: earth
  star: forest
  tribe: beast
  attack: 35
  health: 45

- key: wisp
  name: { en: Wisp, fr: Follet }
  icon: spark-spirit
  kind: seal
  rarity: token
  cost: 0
  attribute: wind
  star: wind
  tribe: spirit
  attack: 25
  health: 20
  attackCost: 0

- key: recruit
  name: { en: Recruit, fr: Recrue }
  icon: light-helm
  kind: seal
  rarity: token
  cost: 0
  attribute: light
  star: light
  tribe: knight
  attack: 30
  health: 50

- key: skeleton
  name: { en: Skeleton, fr: Squelette }
  icon: skeleton
  kind: seal
  rarity: token
  cost: 0
  attribute: dark
  star: fiend
  tribe: spirit
  attack: 25
  health: 25
  attackCost: 0

- key: scrap-wall
  name: { en: Scrap Wall, fr: Mur de ferraille }
  icon: brick-wall
  kind: seal
  rarity: token
  cost: 0
  attribute: earth
  star: earth
  tribe: automaton
  attack: 0
  health: 55

- key: young-drake
  name: { en: Young Drake, fr: Jeune drac }
  icon: dragon-spiral
  kind: seal
  rarity: token
  cost: 2
  attribute: fire
  star: fire
  tribe: dragon
  attack: 85
  health: 85
