- key: effortless
  name: { en: Effortless, fr: Aisé }
  icon: feather
  cost: -1

- key: potent
  name: { en: Potent, fr: Puissant }
  icon: magic-swirl
  fits: mystic
  potency: 60

- key: patient
  name: { en: Patient, fr: Patient }
  icon: hand-grip
  fits: mystic
  potency: 30
  keywords: [retain]

- key: inspiring
  name: { en: Inspiring, fr: Inspirant }
  icon: enlightenment
  fits: mystic
  abilities:
    - { do: draw, amount: 2 }

- key: crackling
  name: { en: Crackling, fr: Crépitant }
  icon: lightning-trio
  fits: mystic
  abilities:
    - { do: conjure, amount: 2, card: spark }
