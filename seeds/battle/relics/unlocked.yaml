# Starting relics that renown opens. Each has a price, so that it changes a run more than it eases it.
- key: pocket-sundial
  name: { en: Pocket Sundial, fr: Cadran de poche }
  icon: sundial
  rarity: starter
  abilities:
    - { when: seal-switches, limit: turn, do: draw, amount: 1 }
    - { when: obtained, do: fortify, amount: -40 }

- key: keepers-lantern
  name: { en: Keeper’s Lantern, fr: Lanterne du Portier }
  icon: paper-lantern
  rarity: starter
  abilities:
    - { when: combat-start, do: expose, to: leader }
    - { when: obtained, do: fortify, amount: -100 }

- key: loaded-dice
  name: { en: Loaded Dice, fr: Dés pipés }
  icon: rolling-dices
  rarity: starter
  abilities:
    - { when: obtained, do: gain-card, rarity: rare }
    - { when: obtained, do: gold, amount: -60 }

- key: duellists-gauntlet
  name: { en: Duellist’s Gauntlet, fr: Gantelet du duelliste }
  icon: gauntlet
  rarity: starter
  abilities:
    - { when: seal-summoned, limit: turn, do: assault, to: that }
    - { when: combat-start, do: boost, attack: 15, to: enemies }
