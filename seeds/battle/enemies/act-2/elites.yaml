- key: furnace-golem
  name: { en: Furnace Golem, fr: Golem de fournaise }
  icon: metal-golem-head
  lore:
    en: It only ever gets hotter.
    fr: Il ne fait que chauffer davantage.
  rank: elite
  attribute: fire
  star: fire
  attack: 200
  health: 1820
  abilities:
    - { when: turn-end, do: boost, attack: 10, to: self }
  moves:
    - { power: 90, lanes: two }
    - power: 70
      lanes: all
      effects:
        - { do: conjure, card: cinders, into: deck }
    - { power: 160, lanes: strongest }

- key: mirror-duelist
  name: { en: Mirror Duelist, fr: Duelliste au miroir }
  icon: duality-mask
  lore:
    en: She studies your best seal, and becomes its bane. Keep a second star ready.
    fr: Elle étudie votre meilleur sceau et devient son fléau. Gardez un autre astre en réserve.
  rank: elite
  attribute: light
  star: dreams
  attack: 215
  health: 1620
  moves:
    - power: 90
      lanes: two
      effects:
        - { do: counter, to: self }
    - power: 80
      blows: 2
      lanes: strongest
      effects:
        - { do: give, status: ward, to: self }
    - { power: 80, lanes: all }
