- key: grand-orrery
  name: { en: Grand Orrery, fr: Grand planétaire }
  icon: solar-system
  kind: seal
  rarity: rare
  cost: 2
  attribute: light
  star: thunder
  tribe: automaton
  attack: 45
  health: 140
  archetype: zenith
  abilities:
    - { when: seal-attacks, if: upper-hand, do: damage, amount: 25, to: enemies }
    - { when: seal-summoned, do: align, to: that }

- key: seraph
  name: { en: Seraph, fr: Séraphin }
  icon: angel-wings
  kind: seal
  rarity: rare
  cost: 4
  attribute: light
  star: light
  tribe: spirit
  attack: 130
  health: 150
  archetype: bulwark
  abilities:
    - { when: summoned, do: give, status: ward, to: seals }

- key: syzygy
  name: { en: Syzygy, fr: Syzygie }
  icon: orbital
  kind: mystic
  rarity: rare
  cost: 1
  attribute: light
  archetype: zenith
  abilities:
    - { do: align, to: seals }
    - { do: boost, attack: 25, health: 25, to: seals }
