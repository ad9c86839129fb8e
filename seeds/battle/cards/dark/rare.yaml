- key: lich
  name: { en: Lich, fr: Liche }
  icon: crowned-skull
  kind: seal
  rarity: rare
  cost: 3
  attribute: dark
  star: dark
  tribe: mage
  attack: 80
  health: 115
  archetype: requiem
  abilities:
    - { when: seal-destroyed, do: damage, amount: 30, to: enemies }
    - { when: turn-start, do: summon, card: skeleton }

- key: pandemic
  name: { en: Pandemic, fr: Pandémie }
  icon: death-juice
  kind: mystic
  rarity: rare
  cost: 1
  attribute: dark
  archetype: blight
  abilities:
    - { do: give, status: venom, amount: 15, to: enemies }
    - { do: double, status: venom, to: enemies }

- key: last-rites
  name: { en: Last Rites, fr: Derniers sacrements }
  icon: candle-skull
  kind: mystic
  rarity: rare
  cost: 2
  attribute: dark
  keywords: [retain]
  archetype: requiem
  abilities:
    - { do: raise, amount: 2 }
    - { if: mourning, do: give, status: rebirth, to: seals }
