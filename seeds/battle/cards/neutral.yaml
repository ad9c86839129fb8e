- key: meteor
  name: { en: Meteor, fr: Météore }
  icon: meteor-impact
  kind: mystic
  rarity: uncommon
  cost: 3
  abilities:
    - { do: damage, amount: 280, to: enemy }
    - { do: damage, amount: 40, to: enemies }

- key: star-chart
  name: { en: Star Chart, fr: Carte du ciel }
  icon: treasure-map
  kind: mystic
  rarity: common
  cost: 0
  archetype: zenith
  abilities:
    - { do: seek, amount: 2, only: seal }

- key: borrowed-time
  name: { en: Borrowed Time, fr: Temps emprunté }
  icon: hourglass
  kind: mystic
  rarity: uncommon
  cost: 0
  keywords: [retain]
  abilities:
    - { do: mana, amount: 3 }
    - { do: tax, amount: 2 }

- key: about-turn
  name: { en: About Turn, fr: Volte-face }
  icon: cycle
  kind: mystic
  rarity: common
  cost: 0
  keywords: [retain]
  archetype: zenith
  abilities:
    - { do: flip, to: enemy }
    - { do: draw, amount: 1 }

- key: rout
  name: { en: Rout, fr: Déroute }
  icon: flying-flag
  kind: mystic
  rarity: rare
  cost: 2
  keywords: [retain]
  abilities:
    - { do: flee, to: minions }

- key: falling-star
  name: { en: Falling Star, fr: Étoile filante }
  icon: falling-star
  kind: mystic
  rarity: rare
  cost: 0
  abilities:
    - { do: discover, amount: 2, only: seal }
