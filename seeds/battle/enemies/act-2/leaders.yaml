- key: clockwork-foreman
  name: { en: Clockwork Foreman, fr: Contremaître mécanique }
  icon: mecha-head
  lore:
    en: He always has a spare.
    fr: Il a toujours une pièce de rechange.
  rank: leader
  attribute: earth
  star: thunder
  attack: 165
  health: 900
  moves:
    - { power: 100, lanes: two }
    - power: 70
      lanes: random
      effects:
        - { do: reinforce, enemy: cog-sentry }
    - { power: 160, lanes: strongest }

- key: dune-sphinx
  name: { en: Dune Sphinx, fr: Sphinx des dunes }
  icon: greek-sphinx
  lore:
    en: Whatever your answer, she has changed the riddle.
    fr: Quelle que soit votre réponse, elle a déjà changé d’énigme.
  rank: leader
  attribute: light
  star: light
  attack: 175
  health: 1020
  moves:
    - power: 100
      lanes: two
      effects:
        - { do: shift, star: dreams, to: self }
    - power: 150
      lanes: weakest
      effects:
        - { do: shift, star: fiend, to: self }
    - power: 75
      lanes: all
      effects:
        - { do: shift, star: light, to: self }

- key: brass-scorpion
  name: { en: Brass Scorpion, fr: Scorpion d’airain }
  icon: scorpion
  lore:
    en: Its back is all spikes. Few heavy blows beat many light ones.
    fr: Son dos n’est que piquants. Mieux vaut peu de coups, mais lourds.
  rank: leader
  attribute: fire
  star: dark
  attack: 175
  health: 930
  abilities:
    - { when: summoned, do: give, status: thorns, amount: 15, to: self }
  moves:
    - { power: 70, blows: 2, lanes: random }
    - power: 120
      lanes: strongest
      effects:
        - { do: give, status: venom, amount: 15, to: struck }
    - { power: 90, lanes: sides }

- key: sand-corsair
  name: { en: Sand Corsair, fr: Corsaire des sables }
  icon: pirate-captain
  lore:
    en: Her hook drags the back rank into the open.
    fr: Son grappin tire l’arrière-garde à découvert.
  rank: leader
  attribute: wind
  star: wind
  attack: 150
  health: 870
  moves:
    - power: 90
      lanes: two
      effects:
        - { do: shove, to: back-seals }
    - power: 160
      lanes: weakest
      effects:
        - { do: gold, amount: -12 }
    - { power: 80, lanes: all }

- key: oasis-naga
  name: { en: Oasis Naga, fr: Naga de l’oasis }
  icon: cobra
  lore:
    en: She drinks your mana first.
    fr: Elle boit d’abord votre mana.
  rank: leader
  attribute: water
  star: water
  attack: 165
  health: 960
  moves:
    - power: 100
      lanes: two
      effects:
        - { do: tax, amount: 1 }
    - power: 150
      lanes: random
      effects:
        - { do: flip, to: self, position: defence }
    - power: 80
      lanes: all
      effects:
        - { do: flip, to: self, position: attack }
