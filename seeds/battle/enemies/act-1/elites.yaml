- key: troll-under-the-bridge
  name: { en: Troll Under the Bridge, fr: Troll du pont }
  icon: troll
  lore:
    en: His wounds close as you watch. Hit hard, or not at all.
    fr: Ses plaies se referment à vue d’œil. Frappez fort, ou pas du tout.
  rank: elite
  attribute: water
  star: forest
  attack: 135
  health: 800
  abilities:
    - { when: summoned, do: give, status: regen, amount: 30, to: self }
  moves:
    - { power: 100, lanes: two }
    - power: 170
      lanes: strongest
      effects:
        - { do: give, status: stun, to: struck }
    - { power: 70, lanes: all }

- key: rusted-champion
  name: { en: Rusted Champion, fr: Champion rouillé }
  icon: black-knight-helm
  lore:
    en: Every spell that he sees makes him angrier.
    fr: Chaque sort qu’il voit attise sa colère.
  rank: elite
  attribute: earth
  star: thunder
  attack: 115
  health: 700
  abilities:
    - { when: mystic-played, do: boost, attack: 5, to: self }
  moves:
    - { power: 100, lanes: two }
    - power: 80
      lanes: all
      effects:
        - { do: flip, to: self, position: defence }
    - power: 90
      blows: 2
      lanes: weakest
      effects:
        - { do: flip, to: self, position: attack }
