- key: gravedigger
  name: { en: Gravedigger, fr: Fossoyeur }
  icon: grave-flowers
  kind: seal
  rarity: common
  cost: 1
  attribute: dark
  star: earth
  tribe: mage
  attack: 40
  health: 55
  archetype: requiem
  abilities:
    - { when: destroyed, do: summon, card: skeleton }
    - { when: summoned, do: entomb, amount: 1 }
    - { when: summoned, do: draw, amount: 1 }

- key: carrion-crow
  name: { en: Carrion Crow, fr: Corneille charognarde }
  icon: raven
  kind: seal
  rarity: common
  cost: 1
  attribute: dark
  star: wind
  tribe: beast
  attack: 45
  health: 60
  archetype: requiem
  abilities:
    - { when: seal-destroyed, do: boost, attack: 15, health: 15, to: self }

- key: plague-rat
  name: { en: Plague Rat, fr: Rat pesteux }
  icon: rat
  kind: seal
  rarity: common
  cost: 0
  attribute: dark
  star: forest
  tribe: beast
  attack: 20
  health: 25
  archetype: blight
  abilities:
    - { when: destroyed, do: give, status: venom, amount: 12, to: enemies }

- key: widow
  name: { en: Widow, fr: Veuve noire }
  icon: hanging-spider
  kind: seal
  rarity: common
  cost: 2
  attribute: dark
  star: dark
  tribe: beast
  attack: 65
  health: 95
  archetype: blight
  abilities:
    - { when: summoned, do: give, status: venom, amount: 15, to: facing }
    - { when: attacks, if: poisoned, do: sap, amount: 10, to: target }

- key: will-o-the-pyre
  name: { en: Will-o’-the-Pyre, fr: Feu follet du bûcher }
  icon: burning-skull
  kind: seal
  rarity: common
  cost: 1
  attribute: dark
  star: fire
  tribe: spirit
  attack: 45
  health: 45
  archetype: blaze
  abilities:
    - { when: destroyed, do: give, status: burn, amount: 45, to: enemies }

- key: dark-offering
  name: { en: Dark Offering, fr: Offrande obscure }
  icon: sacrificial-dagger
  kind: mystic
  rarity: common
  cost: 0
  attribute: dark
  archetype: requiem
  abilities:
    - { do: sacrifice, to: seal }
    - { do: mana, amount: 2 }
    - { do: draw, amount: 2 }

- key: nightshade
  name: { en: Nightshade, fr: Belladone }
  icon: poison-bottle
  kind: mystic
  rarity: common
  cost: 1
  attribute: dark
  archetype: blight
  abilities:
    - { do: give, status: venom, amount: 40, to: enemy }

- key: dirge
  name: { en: Dirge, fr: Chant funèbre }
  icon: lyre
  kind: mystic
  rarity: common
  cost: 1
  attribute: dark
  archetype: requiem
  abilities:
    - { do: strike, amount: 25, star: fiend, per: shrine, to: enemy }
