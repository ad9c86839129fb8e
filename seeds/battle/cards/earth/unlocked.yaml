- key: armadillo
  name: { en: Armadillo, fr: Tatou }
  icon: armadillo
  kind: seal
  rarity: common
  cost: 1
  attribute: earth
  star: earth
  tribe: beast
  attack: 45
  health: 90
  archetype: bulwark
  abilities:
    - { when: switches, if: defending, do: give, status: shield, amount: 55, to: self }

- key: sapper-mole
  name: { en: Sapper Mole, fr: Taupe sapeuse }
  icon: mole
  kind: seal
  rarity: uncommon
  cost: 1
  attribute: earth
  star: fiend
  tribe: beast
  attack: 50
  health: 70
  archetype: zenith
  abilities:
    - { when: attacks, do: flip, to: target }

- key: standing-stones
  name: { en: Standing Stones, fr: Pierres levées }
  icon: rune-stone
  kind: mystic
  rarity: rare
  cost: 2
  attribute: earth
  archetype: bulwark
  abilities:
    - { do: summon, card: scrap-wall, position: defence }
    - { do: bash, amount: 70, to: defenders }
