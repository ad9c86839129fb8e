- key: fallen-astronomer
  name: { en: Fallen Astronomer, fr: Astronome déchu }
  icon: wizard-face
  lore:
    en: He rewrites the stars that your seals were born under.
    fr: Il réécrit les astres sous lesquels vos sceaux sont nés.
  rank: leader
  attribute: dark
  star: fiend
  attack: 245
  health: 1470
  moves:
    - power: 100
      lanes: two
      effects:
        - { do: shift, star: dreams, to: strongest-seal }
    - { power: 160, lanes: strongest }
    - power: 80
      lanes: all
      effects:
        - { do: conjure, card: star-debt, into: deck }

- key: nebula-whale
  name: { en: Nebula Whale, fr: Baleine des nébuleuses }
  icon: sperm-whale
  lore:
    en: It dives for a turn, and then the whole sky breaks.
    fr: Elle plonge un tour, puis le ciel entier déferle.
  rank: leader
  attribute: water
  star: dreams
  attack: 280
  health: 1940
  moves:
    - { power: 90, lanes: two }
    - power: 0
      effects:
        - { do: flip, to: self, position: defence }
        - { do: give, status: shield, amount: 120, to: self }
    - power: 150
      lanes: all
      effects:
        - { do: flip, to: self, position: attack }

- key: solar-lancer
  name: { en: Solar Lancer, fr: Lancier solaire }
  icon: mounted-knight
  lore:
    en: He rides down the lane that you left thin.
    fr: Il charge dans la voie que vous avez dégarnie.
  rank: leader
  attribute: fire
  star: fire
  attack: 265
  health: 1470
  keywords: [pierce]
  moves:
    - { power: 170, lanes: weakest }
    - power: 90
      lanes: two
      effects:
        - { do: flip, to: struck, position: attack }
    - { power: 70, blows: 2, lanes: sides }

- key: gravity-warden
  name: { en: Gravity Warden, fr: Gardien de la pesanteur }
  icon: stone-sphere
  lore:
    en: Each newcomer arrives a little crushed.
    fr: Chaque nouveau venu arrive un peu écrasé.
  rank: leader
  attribute: earth
  star: earth
  attack: 235
  health: 1630
  abilities:
    - { when: seal-summoned, do: damage, amount: 15, to: that }
  moves:
    - { power: 100, lanes: two }
    - { power: 80, lanes: all }
    - power: 170
      lanes: strongest
      effects:
        - { do: give, status: stun, to: struck }

- key: thorn-of-heaven
  name: { en: Thorn of Heaven, fr: Épine du ciel }
  icon: carnivorous-plant
  lore:
    en: It feeds on what falls.
    fr: Elle se nourrit de ce qui tombe.
  rank: leader
  attribute: wind
  star: forest
  attack: 215
  health: 1470
  abilities:
    - { when: seal-destroyed, do: boost, attack: 10, health: 40, to: self }
  moves:
    - { power: 80, lanes: all }
    - power: 110
      lanes: two
      effects:
        - { do: conjure, card: brambles, into: deck }
    - { power: 170, lanes: random }
