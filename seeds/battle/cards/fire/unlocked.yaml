- key: cinder-fox
  name: { en: Cinder Fox, fr: Renard de braise }
  icon: fox
  kind: seal
  rarity: common
  cost: 1
  attribute: fire
  star: fire
  tribe: beast
  attack: 50
  health: 85
  archetype: blaze
  abilities:
    - { when: switches, do: give, status: burn, amount: 30, to: facing }

- key: backdraught
  name: { en: Backdraught, fr: Retour de flamme }
  icon: fire-breath
  kind: mystic
  rarity: uncommon
  cost: 1
  attribute: fire
  archetype: blaze
  abilities:
    - { do: strike, amount: 110, star: fire, to: enemy }
    - { if: burning, do: mana, amount: 2 }

- key: magma-sleeper
  name: { en: Magma Sleeper, fr: Dormeur de magma }
  icon: volcano
  kind: seal
  rarity: rare
  cost: 3
  attribute: fire
  star: earth
  tribe: dragon
  attack: 100
  health: 230
  archetype: wyrm
  abilities:
    - { when: turn-end, if: defending, do: boost, attack: 45, to: self }
