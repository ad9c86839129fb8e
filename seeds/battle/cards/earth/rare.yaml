- key: walking-citadel
  name: { en: Walking Citadel, fr: Citadelle en marche }
  icon: robot-golem
  kind: seal
  rarity: rare
  cost: 4
  attribute: earth
  star: earth
  tribe: automaton
  attack: 120
  health: 260
  keywords: [sentinel]
  archetype: bulwark
  abilities:
    - { when: turn-end, do: give, status: shield, amount: 25, to: seals, only: automaton }
    - { when: turn-end, do: barrier, amount: 20 }

- key: world-tree
  name: { en: World Tree, fr: Arbre-monde }
  icon: holy-oak
  kind: seal
  rarity: rare
  cost: 3
  attribute: earth
  star: forest
  tribe: spirit
  attack: 40
  health: 200
  archetype: swarm
  abilities:
    - { when: turn-start, do: summon, card: cub }
    - { when: turn-end, do: heal, amount: 20, to: other-seals }

- key: heirloom-colossus
  name: { en: Heirloom Colossus, fr: Colosse ancestral }
  icon: rock-golem
  kind: seal
  rarity: rare
  cost: 2
  attribute: earth
  star: light
  tribe: automaton
  attack: 70
  health: 130
  abilities:
    - { when: kills, limit: combat, do: train, attack: 8, health: 8, to: self }
