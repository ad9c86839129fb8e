- key: the-antlered-king
  name: { en: The Antlered King, fr: Le Roi cornu }
  icon: stag-head
  lore:
    en: Summer crowns him and autumn burns him. Bring fire for the one and water for the other.
    fr: L’été le couronne, l’automne l’embrase. Prévoyez du feu pour l’un et de l’eau pour l’autre.
  rank: boss
  attribute: earth
  star: forest
  attack: 140
  health: 1470
  moves:
    - { power: 100, lanes: two }
    - power: 60
      lanes: random
      effects:
        - { do: reinforce, amount: 2, enemy: thicket-imp }
    - { power: 180, lanes: strongest }
  phases:
    - at: 50
      effects:
        - { do: shift, star: fire, to: self }
        - { do: cleanse, to: self }
        - { do: boost, attack: 15, to: self }
      moves:
        - power: 80
          lanes: all
          effects:
            - { do: give, status: burn, amount: 15, to: struck }
        - { power: 170, lanes: weakest }
        - power: 100
          lanes: two
          effects:
            - { do: conjure, amount: 2, card: cinders, into: discard }

- key: the-drowned-bell
  name: { en: The Drowned Bell, fr: La Cloche engloutie }
  icon: bell-shield
  lore:
    en: It tolls on every third turn. Between tolls it lies shut, and open to earth.
    fr: Elle sonne tous les trois tours. Entre deux coups, elle se ferme, et la terre peut la fendre.
  rank: boss
  attribute: water
  star: water
  attack: 130
  health: 1370
  moves:
    - power: 90
      lanes: sides
      effects:
        - { do: flip, to: self, position: defence }
    - power: 120
      lanes: centre
      effects:
        - { do: give, status: shield, amount: 70, to: self }
    - power: 130
      lanes: all
      effects:
        - { do: flip, to: self, position: attack }
  phases:
    - at: 45
      effects:
        - { do: shift, star: fiend, to: self }
        - { do: reinforce, amount: 2, enemy: bog-toad }
      moves:
        - power: 100
          lanes: two
          effects:
            - { do: tax, amount: 1 }
        - power: 70
          lanes: random
          effects:
            - { do: flip, to: self, position: defence }
        - power: 135
          lanes: all
          effects:
            - { do: flip, to: self, position: attack }
