- key: torchbearer
  name: { en: Torchbearer, fr: Porte-flambeau }
  icon: torch
  kind: seal
  rarity: common
  cost: 1
  attribute: fire
  star: fire
  tribe: knight
  attack: 40
  health: 80
  archetype: blaze
  abilities:
    - { when: attacks, do: give, status: burn, amount: 20, to: target }

- key: salamander
  name: { en: Salamander, fr: Salamandre }
  icon: salamander
  kind: seal
  rarity: common
  cost: 1
  attribute: fire
  star: forest
  tribe: beast
  attack: 30
  health: 85
  archetype: blaze
  abilities:
    - { when: attacked, do: give, status: burn, amount: 30, to: attacker }

- key: powder-keg
  name: { en: Powder Keg, fr: Baril de poudre }
  icon: powder
  kind: seal
  rarity: common
  cost: 0
  attribute: fire
  star: thunder
  tribe: automaton
  attack: 10
  health: 40
  archetype: requiem
  abilities:
    - { when: destroyed, do: damage, amount: 60, to: enemies }

- key: dragon-egg
  name: { en: Dragon Egg, fr: Œuf de dragon }
  icon: dinosaur-egg
  kind: seal
  rarity: common
  cost: 0
  attribute: fire
  star: dreams
  tribe: dragon
  attack: 0
  health: 70
  archetype: wyrm
  abilities:
    - { when: destroyed, do: summon, card: young-drake }
    - { when: summoned, do: seek, only: dragon }

- key: ash-drake
  name: { en: Ash Drake, fr: Drac des cendres }
  icon: wyvern
  kind: seal
  rarity: common
  cost: 2
  attribute: fire
  star: wind
  tribe: dragon
  attack: 90
  health: 115
  archetype: wyrm
  abilities:
    - { when: summoned, if: dragon, do: mana, amount: 1 }

- key: kindle
  name: { en: Kindle, fr: Attiser }
  icon: burning-embers
  kind: mystic
  rarity: common
  cost: 1
  attribute: fire
  archetype: blaze
  abilities:
    - { do: give, status: burn, amount: 80, to: enemy }
    - { do: draw, amount: 1 }

- key: flame-wave
  name: { en: Flame Wave, fr: Vague de flammes }
  icon: fire-wave
  kind: mystic
  rarity: common
  cost: 2
  attribute: fire
  archetype: blaze
  abilities:
    - { do: strike, amount: 75, star: fire, to: enemies }
    - { do: give, status: burn, amount: 20, to: enemies }

- key: war-cry
  name: { en: War Cry, fr: Cri de guerre }
  icon: shouting
  kind: mystic
  rarity: common
  cost: 0
  attribute: fire
  archetype: swarm
  abilities:
    - { do: give, status: fury, amount: 25, to: seals }
