- key: bramble-hedgehog
  name: { en: Bramble Hedgehog, fr: Hérisson des ronces }
  icon: hedgehog
  kind: seal
  rarity: common
  cost: 1
  attribute: earth
  star: forest
  tribe: beast
  attack: 30
  health: 105
  archetype: bulwark
  abilities:
    - { when: summoned, do: give, status: thorns, amount: 30, to: self }

- key: shield-bearer
  name: { en: Shield Bearer, fr: Porte-bouclier }
  icon: shield-bash
  kind: seal
  rarity: common
  cost: 1
  attribute: earth
  star: earth
  tribe: knight
  attack: 40
  health: 85
  keywords: [sentinel]
  archetype: bulwark
  abilities:
    - { when: summoned, do: give, status: shield, amount: 40, to: lane-mate }

- key: den-mother
  name: { en: Den Mother, fr: Mère de la tanière }
  icon: bear-head
  kind: seal
  rarity: common
  cost: 2
  attribute: earth
  star: fiend
  tribe: beast
  attack: 70
  health: 115
  archetype: swarm
  abilities:
    - { when: summoned, do: summon, card: cub }

- key: tinker
  name: { en: Tinker, fr: Bricoleuse }
  icon: tinker
  kind: seal
  rarity: common
  cost: 1
  attribute: earth
  star: thunder
  tribe: mage
  attack: 40
  health: 50
  archetype: swarm
  abilities:
    - { when: summoned, do: summon, card: scrap-wall, position: defence }

- key: basalt-wyrm
  name: { en: Basalt Wyrm, fr: Guivre de basalte }
  icon: horned-reptile
  kind: seal
  rarity: common
  cost: 3
  attribute: earth
  star: fire
  tribe: dragon
  attack: 115
  health: 170
  archetype: wyrm
  abilities:
    - { when: summoned, do: give, status: shield, amount: 25, per: dragon, to: self }

- key: stoneskin
  name: { en: Stoneskin, fr: Peau de pierre }
  icon: stone-pile
  kind: mystic
  rarity: common
  cost: 1
  attribute: earth
  archetype: bulwark
  abilities:
    - { do: give, status: shield, amount: 120, to: seal }
    - { do: give, status: thorns, amount: 35, to: target }

- key: battering-ram
  name: { en: Battering Ram, fr: Coup de bélier }
  icon: siege-ram
  kind: mystic
  rarity: common
  cost: 1
  attribute: earth
  archetype: bulwark
  abilities:
    - { do: bash, amount: 100, to: seal }

- key: wild-growth
  name: { en: Wild Growth, fr: Croissance sauvage }
  icon: sprout
  kind: mystic
  rarity: common
  cost: 1
  attribute: earth
  archetype: swarm
  abilities:
    - { do: boost, attack: 15, health: 35, to: seals }
