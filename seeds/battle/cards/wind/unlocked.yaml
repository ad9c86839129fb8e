- key: night-owl
  name: { en: Night Owl, fr: Chouette de nuit }
  icon: barn-owl
  kind: seal
  rarity: common
  cost: 1
  attribute: wind
  star: dreams
  tribe: beast
  attack: 50
  health: 85
  archetype: swarm
  abilities:
    - { when: attacks, if: back, do: give, status: mark, amount: 30, to: target }

- key: pinwheel
  name: { en: Pinwheel, fr: Moulinet }
  icon: paper-windmill
  kind: seal
  rarity: uncommon
  cost: 1
  attribute: wind
  star: wind
  tribe: automaton
  attack: 35
  health: 85
  archetype: swarm
  abilities:
    - { when: seal-switches, do: damage, amount: 20, to: weakest-enemy }

- key: falconer
  name: { en: Falconer, fr: Fauconnière }
  icon: falcon-moon
  kind: seal
  rarity: rare
  cost: 2
  attribute: wind
  star: thunder
  tribe: knight
  attack: 80
  health: 160
  archetype: swarm
  abilities:
    - { when: seal-attacks, if: upper-hand, limit: turn, do: summon, card: wisp }
    - { when: summoned, do: align, to: self }
