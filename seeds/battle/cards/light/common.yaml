- key: astronomer
  name: { en: Astronomer, fr: Astronome }
  icon: telescope
  kind: seal
  rarity: common
  cost: 1
  attribute: light
  star: dreams
  tribe: mage
  attack: 50
  health: 75
  archetype: zenith
  abilities:
    - { when: summoned, do: align, to: self }

- key: sun-duelist
  name: { en: Sun Duelist, fr: Duelliste solaire }
  icon: fencer
  kind: seal
  rarity: common
  cost: 1
  attribute: light
  star: light
  tribe: knight
  attack: 50
  health: 60
  archetype: zenith
  abilities:
    - { when: attacks, if: upper-hand, do: boost, attack: 20, health: 20, to: self }

- key: standard-bearer
  name: { en: Standard Bearer, fr: Porte-étendard }
  icon: knight-banner
  kind: seal
  rarity: common
  cost: 2
  attribute: light
  star: wind
  tribe: knight
  attack: 65
  health: 120
  archetype: swarm
  abilities:
    - { when: summoned, do: boost, attack: 15, health: 15, to: other-seals }

- key: temple-guardian
  name: { en: Temple Guardian, fr: Gardien du temple }
  icon: egyptian-sphinx
  kind: seal
  rarity: common
  cost: 2
  attribute: light
  star: earth
  tribe: automaton
  attack: 55
  health: 110
  keywords: [sentinel]
  archetype: bulwark
  abilities:
    - { when: summoned, do: give, status: ward, to: self }

- key: white-stag
  name: { en: White Stag, fr: Cerf blanc }
  icon: deer
  kind: seal
  rarity: common
  cost: 1
  attribute: light
  star: forest
  tribe: beast
  attack: 45
  health: 70
  archetype: zenith
  abilities:
    - { when: summoned, do: barrier, amount: 15, per: star }

- key: conjunction
  name: { en: Conjunction, fr: Conjonction }
  icon: star-satellites
  kind: mystic
  rarity: common
  cost: 0
  attribute: light
  archetype: zenith
  abilities:
    - { do: align, to: seal }
    - { do: give, status: fury, amount: 25, to: target }

- key: muster
  name: { en: Muster, fr: Rassemblement }
  icon: rally-the-troops
  kind: mystic
  rarity: common
  cost: 1
  attribute: light
  archetype: swarm
  abilities:
    - { do: summon, amount: 2, card: recruit }
    - { if: crowded, do: draw, amount: 1 }

- key: sanctuary
  name: { en: Sanctuary, fr: Asile }
  icon: holy-symbol
  kind: mystic
  rarity: common
  cost: 1
  attribute: light
  keywords: [retain]
  archetype: bulwark
  abilities:
    - { do: barrier, amount: 60 }
    - { do: give, status: shield, amount: 45, to: seals }
