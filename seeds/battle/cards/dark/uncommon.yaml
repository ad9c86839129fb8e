- key: bone-dragon
  name: { en: Bone Dragon, fr: Dragon d’os }
  icon: dinosaur-bones
  kind: seal
  rarity: uncommon
  cost: 3
  attribute: dark
  star: fiend
  tribe: dragon
  attack: 90
  health: 130
  archetype: requiem
  abilities:
    - { when: summoned, do: boost, attack: 8, health: 8, per: shrine, to: self }

- key: vampire-countess
  name: { en: Vampire Countess, fr: Comtesse vampire }
  icon: female-vampire
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: dark
  star: dreams
  tribe: knight
  attack: 90
  health: 105
  keywords: [drain]
  abilities:
    - { when: summoned, do: bleed, amount: 15 }
    - { when: kills, limit: combat, do: repair, amount: 35 }

- key: plague-doctor
  name: { en: Plague Doctor, fr: Médecin de peste }
  icon: plague-doctor-profile
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: dark
  star: dark
  tribe: mage
  attack: 45
  health: 105
  archetype: blight
  abilities:
    - { when: turn-end, do: give, status: venom, amount: 7, to: enemies }

- key: nightmare
  name: { en: Nightmare, fr: Cauchemar }
  icon: horse-head
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: dark
  star: dreams
  tribe: spirit
  attack: 80
  health: 85
  archetype: zenith
  abilities:
    - { when: attacks, do: shift, star: dark, to: target }
    - { when: attacks, if: upper-hand, do: give, status: weak, to: target }

- key: exhume
  name: { en: Exhume, fr: Exhumation }
  icon: raise-zombie
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: dark
  keywords: [retain]
  archetype: requiem
  abilities:
    - { do: raise }

- key: reap
  name: { en: Reap, fr: Moisson }
  icon: scythe
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: dark
  archetype: requiem
  abilities:
    - { do: execute, amount: 220, to: enemy }
    - { if: slain, do: summon, card: skeleton }
