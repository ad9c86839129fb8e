- key: living-rampart
  name: { en: Living Rampart, fr: Rempart vivant }
  icon: stone-wall
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: earth
  star: earth
  tribe: automaton
  attack: 10
  health: 190
  archetype: bulwark
  abilities:
    - { when: turn-end, if: defending, do: bash, amount: 45, to: self }

- key: pack-leader
  name: { en: Pack Leader, fr: Chef de meute }
  icon: wolf-howl
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: earth
  star: dreams
  tribe: beast
  attack: 75
  health: 105
  archetype: swarm
  abilities:
    - { when: summoned, do: boost, attack: 20, health: 20, to: other-seals, only: beast }
    - { when: seal-summoned, of: beast, do: boost, attack: 20, health: 10, to: that }

- key: geomancer
  name: { en: Geomancer, fr: Géomancien }
  icon: crystal-growth
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: earth
  star: dark
  tribe: mage
  attack: 55
  health: 105
  archetype: bulwark
  abilities:
    - { when: turn-end, do: damage, amount: 25, per: defender, to: random-enemy }

- key: ley-line
  name: { en: Ley Line, fr: Ligne tellurique }
  icon: crystal-cluster
  kind: mystic
  rarity: uncommon
  cost: 2
  attribute: earth
  keywords: [innate]
  archetype: wyrm
  abilities:
    - { do: attune, amount: 1 }
    - { do: draw, amount: 1 }

- key: earthquake
  name: { en: Earthquake, fr: Séisme }
  icon: earth-crack
  kind: mystic
  rarity: uncommon
  cost: 2
  attribute: earth
  archetype: zenith
  abilities:
    - { do: flip, to: enemies, position: defence }
    - { do: strike, amount: 120, star: earth, to: enemies }

- key: topple
  name: { en: Topple, fr: Renversement }
  icon: falling-boulder
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: earth
  keywords: [retain]
  archetype: bulwark
  abilities:
    - { do: invert, to: seal }
    - { do: give, status: shield, amount: 60, to: target }
