- key: the-eclipse
  name: { en: The Eclipse, fr: L’Éclipse }
  icon: eclipse-flare
  lore:
    en: First the Sun, then the Moon before it, then the dark. No single star will see you through.
    fr: D’abord le Soleil, puis la Lune devant lui, puis la nuit. Aucun astre ne suffira à lui seul.
  rank: boss
  attribute: light
  star: light
  attack: 280
  health: 4100
  moves:
    - power: 100
      lanes: two
      effects:
        - { do: give, status: burn, amount: 25, to: struck }
    - { power: 80, lanes: all }
    - power: 170
      lanes: strongest
      effects:
        - { do: reinforce, enemy: star-shard }
  phases:
    - at: 66
      effects:
        - { do: shift, star: fiend, to: self }
        - { do: flip, to: self, position: defence }
        - { do: cleanse, to: self }
      moves:
        - power: 100
          lanes: sides
          effects:
            - { do: dispel, to: struck }
        - power: 180
          lanes: centre
          effects:
            - { do: flip, to: self, position: attack }
        - power: 90
          lanes: all
          effects:
            - { do: flip, to: self, position: defence }
    - at: 33
      effects:
        - { do: shift, star: dark, to: self }
        - { do: flip, to: self, position: attack }
        - { do: reinforce, amount: 2, enemy: void-leech }
      moves:
        - { power: 100, lanes: all }
        - power: 110
          blows: 2
          lanes: weakest
          effects:
            - { do: boost, attack: 15, to: self }

- key: the-world-serpent
  name: { en: The World Serpent, fr: Le Serpent-monde }
  icon: ouroboros
  lore:
    en: It sheds a star with every skin, in the order of the great cycle.
    fr: Il change d’astre à chaque mue, dans l’ordre du grand cycle.
  rank: boss
  attribute: water
  star: water
  attack: 320
  health: 4880
  moves:
    - power: 100
      lanes: two
      effects:
        - { do: give, status: venom, amount: 12, to: struck }
    - { power: 180, lanes: weakest }
    - { power: 80, lanes: all }
  phases:
    - at: 70
      effects:
        - { do: shift, star: fire, to: self }
        - { do: cleanse, to: self }
        - { do: reinforce, enemy: comet-hound }
      moves:
        - power: 90
          lanes: all
          effects:
            - { do: give, status: burn, amount: 20, to: struck }
        - { power: 170, lanes: strongest }
        - { power: 110, lanes: two }
    - at: 35
      effects:
        - { do: shift, star: forest, to: self }
        - { do: cleanse, to: self }
        - { do: give, status: thorns, amount: 15, to: self }
      moves:
        - { power: 100, lanes: all }
        - power: 120
          lanes: two
          effects:
            - { do: conjure, amount: 2, card: brambles, into: deck }
        - power: 200
          lanes: random
          effects:
            - { do: boost, attack: 20, to: self }
