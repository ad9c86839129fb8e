- key: blade-dancer
  name: { en: Blade Dancer, fr: Danseuse des lames }
  icon: spinning-blades
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: wind
  star: wind
  tribe: knight
  attack: 50
  health: 110
  attackCost: 0
  keywords: [flurry]
  archetype: swarm
  abilities:
    - { when: attacks, do: shove, to: self }

- key: thunder-roc
  name: { en: Thunder Roc, fr: Rokh du tonnerre }
  icon: condor-emblem
  kind: seal
  rarity: uncommon
  cost: 3
  attribute: wind
  star: thunder
  tribe: beast
  attack: 100
  health: 170
  keywords: [sweep]
  archetype: zenith
  abilities:
    - { when: attacks, if: upper-hand, limit: combat, do: give, status: stun, to: random-enemy }

- key: kite-mage
  name: { en: Kite Mage, fr: Mage aux cerfs-volants }
  icon: kite
  kind: seal
  rarity: uncommon
  cost: 1
  attribute: wind
  star: forest
  tribe: mage
  attack: 45
  health: 80
  archetype: weave
  abilities:
    - { when: mystic-played, limit: turn, do: mana, amount: 1 }

- key: stampede
  name: { en: Stampede, fr: Ruée }
  icon: charging-bull
  kind: mystic
  rarity: uncommon
  cost: 2
  attribute: wind
  archetype: swarm
  abilities:
    - { do: assault, to: seals }

- key: chain-lightning
  name: { en: Chain Lightning, fr: Chaîne d’éclairs }
  icon: lightning-branches
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: wind
  archetype: weave
  abilities:
    - { do: strike, amount: 65, star: thunder, to: enemies }
    - { if: woven, do: strike, amount: 65, star: thunder, to: enemies }

- key: second-wind
  name: { en: Second Wind, fr: Second souffle }
  icon: feathered-wing
  kind: mystic
  rarity: uncommon
  cost: 0
  attribute: wind
  keywords: [retain]
  archetype: wyrm
  abilities:
    - { do: ready, to: seal }
    - { do: give, status: fury, amount: 30, to: target }
    - { do: mana, amount: 1 }
