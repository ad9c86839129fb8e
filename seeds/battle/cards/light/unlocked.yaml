- key: dawn-archer
  name: { en: Dawn Archer, fr: Archère de l’aube }
  icon: archer
  kind: seal
  rarity: common
  cost: 1
  attribute: light
  star: light
  tribe: knight
  attack: 50
  health: 70
  archetype: zenith
  abilities:
    - { when: summoned, if: back, do: strike, amount: 50, star: light, to: facing }

- key: sun-priest
  name: { en: Sun Priest, fr: Prêtre du soleil }
  icon: sun-priest
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: light
  star: fire
  tribe: mage
  attack: 65
  health: 125
  archetype: zenith
  abilities:
    - { when: seal-attacks, if: upper-hand, do: give, status: shield, amount: 30, to: that }

- key: ill-omen
  name: { en: Ill Omen, fr: Mauvais présage }
  icon: burning-meteor
  kind: mystic
  rarity: rare
  cost: 1
  attribute: light
  keywords: [retain]
  archetype: zenith
  abilities:
    - { do: expose, to: enemies }
    - { do: give, status: mark, amount: 40, to: enemies }
    - { do: give, status: weak, to: enemies }
