- key: thicket-imp
  name: { en: Thicket Imp, fr: Diablotin des fourrés }
  icon: imp
  lore:
    en: It is brave only while someone bigger is watching.
    fr: Il n’est brave que sous l’œil d’un plus gros que lui.
  rank: minion
  attribute: earth
  star: forest
  attack: 60
  health: 140
  keywords: [flees]
  moves:
    - { power: 100 }

- key: dusk-bat
  name: { en: Dusk Bat, fr: Chauve-souris du soir }
  icon: bat
  lore:
    en: It leaves every fight fuller than it came.
    fr: Elle quitte chaque combat plus repue qu’à son arrivée.
  rank: minion
  attribute: dark
  star: fiend
  attack: 55
  health: 120
  keywords: [drain]
  moves:
    - { power: 100 }
    - { power: 60, blows: 2 }

- key: bog-toad
  name: { en: Bog Toad, fr: Crapaud des tourbières }
  icon: frog
  lore:
    en: Every other breath is poison.
    fr: Un souffle sur deux est empoisonné.
  rank: minion
  attribute: water
  star: water
  attack: 60
  health: 180
  moves:
    - { power: 100 }
    - power: 50
      effects:
        - { do: give, status: venom, amount: 8, to: struck }

- key: spark-beetle
  name: { en: Spark Beetle, fr: Scarabée à étincelles }
  icon: scarab-beetle
  lore:
    en: It curls up to charge, and shows the wind its shell.
    fr: Il se recroqueville pour se charger et offre sa carapace au vent.
  rank: minion
  attribute: wind
  star: thunder
  attack: 95
  health: 150
  moves:
    - power: 100
      effects:
        - { do: flip, to: self, position: defence }
    - power: 0
      effects:
        - { do: flip, to: self, position: attack }
        - { do: boost, attack: 15, to: self }

- key: star-lantern
  name: { en: Star Lantern, fr: Lanterne astrale }
  icon: old-lantern
  lore:
    en: It shrugs off every star but one.
    fr: Tous les astres glissent sur elle, sauf un.
  rank: minion
  attribute: light
  star: dreams
  attack: 15
  health: 300
  keywords: [brittle, flees]
  abilities:
    - { when: summoned, do: expose, to: self }
    - { when: destroyed, do: damage, amount: 270, to: leader }
  moves:
    - { power: 100 }
