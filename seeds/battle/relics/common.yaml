- key: brass-compass
  name: { en: Brass Compass, fr: Compas de laiton }
  icon: compass
  rarity: common
  abilities:
    - { when: combat-start, do: draw, amount: 2 }

- key: tinderbox
  name: { en: Tinderbox, fr: Briquet à amadou }
  icon: match-head
  rarity: common
  abilities:
    - { when: combat-start, do: give, status: burn, amount: 35, to: enemies }

- key: oak-buckler
  name: { en: Oak Buckler, fr: Rondache de chêne }
  icon: attached-shield
  rarity: common
  abilities:
    - { when: combat-start, do: barrier, amount: 40 }

- key: pilgrims-flask
  name: { en: Pilgrim’s Flask, fr: Gourde du pèlerin }
  icon: waterskin
  rarity: common
  abilities:
    - { when: combat-won, do: repair, amount: 20 }

- key: whetstone
  name: { en: Whetstone, fr: Pierre à aiguiser }
  icon: stone-block
  rarity: common
  abilities:
    - { when: seal-summoned, limit: turn, do: boost, attack: 12, to: that }

- key: lucky-coin
  name: { en: Lucky Coin, fr: Pièce fétiche }
  icon: two-coins
  rarity: common
  abilities:
    - { when: combat-won, do: gold, amount: 12 }

- key: wisp-jar
  name: { en: Wisp Jar, fr: Bocal à follet }
  icon: mason-jar
  rarity: common
  abilities:
    - { when: combat-start, do: summon, card: wisp }

- key: storm-glass
  name: { en: Storm Glass, fr: Verre de tempête }
  icon: round-bottom-flask
  rarity: common
  abilities:
    - { when: combat-start, do: conjure, amount: 2, card: spark }

- key: sextant
  name: { en: Sextant, fr: Sextant }
  icon: sextant
  rarity: common
  abilities:
    - { when: seal-attacks, if: upper-hand, do: damage, amount: 20, to: target }

- key: mourning-bell
  name: { en: Mourning Bell, fr: Glas }
  icon: ringing-bell
  rarity: common
  abilities:
    - { when: seal-destroyed, do: damage, amount: 30, to: random-enemy }
