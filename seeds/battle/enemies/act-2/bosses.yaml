- key: the-great-escapement
  name: { en: The Great Escapement, fr: Le Grand Échappement }
  icon: clockwork
  lore:
    en: Left, middle, right, then midnight. It has never been late.
    fr: Gauche, centre, droite, puis minuit. Il n’a jamais eu de retard.
  rank: boss
  attribute: earth
  star: thunder
  attack: 210
  health: 2480
  moves:
    - { power: 110, lanes: sides }
    - power: 190
      lanes: centre
      effects:
        - { do: flip, to: self, position: defence }
    - power: 90
      lanes: all
      effects:
        - { do: flip, to: self, position: attack }
        - { do: reinforce, enemy: cog-sentry }
  phases:
    - at: 60
      effects:
        - { do: shift, star: earth, to: self }
        - { do: give, status: shield, amount: 150, to: self }
      moves:
        - { power: 70, blows: 2, lanes: two }
        - power: 120
          lanes: sides
          effects:
            - { do: tax, amount: 1 }
        - { power: 100, lanes: all }
    - at: 25
      effects:
        - { do: shift, star: wind, to: self }
        - { do: cleanse, to: self }
        - { do: boost, attack: 25, to: self }
      moves:
        - { power: 100, lanes: all }
        - { power: 200, lanes: weakest }

- key: empress-of-ashes
  name: { en: Empress of Ashes, fr: L’Impératrice des cendres }
  icon: fire-silhouette
  lore:
    en: She has died before, and found it improving.
    fr: Elle est déjà morte, et s’en est trouvée grandie.
  rank: boss
  attribute: fire
  star: fire
  attack: 195
  health: 1800
  abilities:
    - { when: summoned, do: give, status: rebirth, to: self }
  moves:
    - power: 100
      lanes: two
      effects:
        - { do: give, status: burn, amount: 25, to: struck }
    - power: 70
      lanes: random
      effects:
        - { do: reinforce, amount: 2, enemy: fire-mite }
    - { power: 180, lanes: strongest }
  phases:
    - at: 50
      effects:
        - { do: shift, star: light, to: self }
        - { do: flip, to: self, position: defence }
        - { do: give, status: burn, amount: 30, to: seals }
      moves:
        - power: 90
          lanes: all
          effects:
            - { do: flip, to: self, position: attack }
        - power: 170
          lanes: weakest
          effects:
            - { do: conjure, amount: 2, card: cinders, into: deck }
        - power: 110
          lanes: two
          effects:
            - { do: boost, attack: 15, to: self }
