- key: archivist-of-tides
  name: { en: Archivist of Tides, fr: Archiviste des marées }
  icon: book-aura
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: water
  star: dreams
  tribe: mage
  attack: 55
  health: 105
  archetype: weave
  abilities:
    - { when: mystic-played, do: boost, attack: 15, health: 10, to: self }
    - { when: summoned, do: seek, only: mystic }

- key: glacier-golem
  name: { en: Glacier Golem, fr: Golem du glacier }
  icon: ice-golem
  kind: seal
  rarity: uncommon
  cost: 3
  attribute: water
  star: water
  tribe: automaton
  attack: 85
  health: 190
  keywords: [sentinel]
  archetype: bulwark
  abilities:
    - { when: attacked, do: give, status: weak, to: attacker }

- key: mist-serpent
  name: { en: Mist Serpent, fr: Serpent des brumes }
  icon: sea-serpent
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: water
  star: wind
  tribe: dragon
  attack: 95
  health: 105
  archetype: wyrm
  abilities:
    - { when: summoned, do: give, status: ward, to: self }

- key: deep-freeze
  name: { en: Deep Freeze, fr: Grand gel }
  icon: frozen-block
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: water
  keywords: [retain]
  archetype: weave
  abilities:
    - { do: give, status: stun, to: enemy }
    - { do: damage, amount: 40, to: target }

- key: mirror-pool
  name: { en: Mirror Pool, fr: Bassin miroir }
  icon: mirror-mirror
  kind: mystic
  rarity: uncommon
  cost: 2
  attribute: water
  archetype: weave
  abilities:
    - { do: mirror, to: seal }

- key: red-tide
  name: { en: Red Tide, fr: Marée rouge }
  icon: big-wave
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: water
  archetype: blight
  abilities:
    - { do: give, status: venom, amount: 24, to: enemy }
    - { do: spread, status: venom, to: target }
