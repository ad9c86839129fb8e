- key: three-headed-night
  name: { en: Three-Headed Night, fr: La Nuit à trois têtes }
  icon: hydra
  lore:
    en: Wound it, and another head wakes.
    fr: Blessez-la, et une autre tête s’éveille.
  rank: elite
  attribute: dark
  star: dark
  attack: 300
  health: 3000
  moves:
    - { power: 150, lanes: random }
    - { power: 100, lanes: two }
  phases:
    - at: 66
      effects:
        - { do: shift, star: fiend, to: self }
      moves:
        - { power: 115, lanes: two }
        - { power: 70, blows: 2, lanes: sides }
    - at: 33
      effects:
        - { do: shift, star: dreams, to: self }
      moves:
        - { power: 110, lanes: all }
        - { power: 65, blows: 2, lanes: all }

- key: herald-of-the-end
  name: { en: Herald of the End, fr: Héraut de la fin }
  icon: grim-reaper
  lore:
    en: He names a seal, and on the third turn he collects.
    fr: Il désigne un sceau et, au troisième tour, vient le chercher.
  rank: elite
  attribute: wind
  star: wind
  attack: 310
  health: 2700
  moves:
    - { power: 100, lanes: two }
    - { power: 80, lanes: all }
    - power: 100
      lanes: random
      effects:
        - { do: sacrifice, to: strongest-seal }
