- key: leviathan
  name: { en: Leviathan, fr: Léviathan }
  icon: sea-dragon
  kind: seal
  rarity: rare
  cost: 4
  attribute: water
  star: water
  tribe: dragon
  attack: 140
  health: 240
  archetype: wyrm
  abilities:
    - { when: summoned, do: strike, amount: 60, star: water, to: enemies }
    - { when: summoned, do: give, status: weak, to: enemies }

- key: oracle-of-the-deep
  name: { en: Oracle of the Deep, fr: Oracle des abysses }
  icon: mermaid
  kind: seal
  rarity: rare
  cost: 2
  attribute: water
  star: fiend
  tribe: mage
  attack: 50
  health: 110
  archetype: weave
  abilities:
    - { when: turn-start, do: discover, only: mystic }

- key: maelstrom
  name: { en: Maelstrom, fr: Maelström }
  icon: ink-swirl
  kind: mystic
  rarity: rare
  cost: 2
  attribute: water
  keywords: [retain]
  archetype: weave
  abilities:
    - { do: strike, amount: 35, star: water, per: cast, to: enemies }
