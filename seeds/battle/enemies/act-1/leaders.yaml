- key: toll-bandit
  name: { en: Toll Bandit, fr: Brigand du péage }
  icon: bandit
  lore:
    en: He takes his toll whether you pass or not.
    fr: Il prélève son dû, que vous passiez ou non.
  rank: leader
  attribute: wind
  star: wind
  attack: 110
  health: 480
  moves:
    - power: 100
      lanes: weakest
      effects:
        - { do: gold, amount: -8 }
    - { power: 80, lanes: two }
    - { power: 70, blows: 2, lanes: weakest }

- key: hedge-witch
  name: { en: Hedge Witch, fr: Sorcière des haies }
  icon: witch-face
  lore:
    en: Her curses take root in a deck.
    fr: Ses malédictions prennent racine dans les decks.
  rank: leader
  attribute: dark
  star: dreams
  attack: 105
  health: 460
  moves:
    - { power: 80, lanes: two }
    - power: 60
      lanes: random
      effects:
        - { do: conjure, card: brambles, into: deck }
    - power: 120
      lanes: strongest
      effects:
        - { do: give, status: weak, to: struck }

- key: old-tusker
  name: { en: Old Tusker, fr: Vieux solitaire }
  icon: boar-tusks
  lore:
    en: When he lowers his head, put a defender in his way.
    fr: Quand il baisse la tête, mettez un défenseur sur sa route.
  rank: leader
  attribute: earth
  star: earth
  attack: 125
  health: 580
  moves:
    - { power: 80, lanes: all }
    - power: 0
      effects:
        - { do: flip, to: self, position: defence }
        - { do: give, status: shield, amount: 50, to: self }
    - power: 220
      lanes: random
      effects:
        - { do: flip, to: self, position: attack }

- key: lantern-ghost
  name: { en: Lantern Ghost, fr: Fantôme à la lanterne }
  icon: spectre
  lore:
    en: It only wants to share its warmth.
    fr: Il ne cherche qu’à partager sa chaleur.
  rank: leader
  attribute: fire
  star: fire
  attack: 100
  health: 480
  moves:
    - power: 70
      lanes: sides
      effects:
        - { do: give, status: burn, amount: 20, to: struck }
    - { power: 70, blows: 2, lanes: centre }
    - { power: 60, lanes: all }

- key: moth-priest
  name: { en: Moth Priest, fr: Prêtre des phalènes }
  icon: butterfly
  lore:
    en: His flock fights harder for each sermon.
    fr: Ses ouailles redoublent d’ardeur à chaque sermon.
  rank: leader
  attribute: light
  star: light
  attack: 100
  health: 440
  moves:
    - power: 100
      lanes: random
      effects:
        - { do: boost, attack: 10, health: 20, to: minions }
    - { power: 80, lanes: two }
    - power: 100
      lanes: weakest
      effects:
        - { do: heal, amount: 40, to: enemies }

- key: the-gatekeeper
  name: { en: The Gatekeeper, fr: Le Portier }
  icon: gate
  lore:
    en: One seal in defence stops his maul. His life is in his lanterns, and the right star breaks them.
    fr: Un seul sceau en défense arrête sa masse. Sa vie est dans ses lanternes, que brise le bon astre.
  rank: leader
  attribute: earth
  star: dreams
  attack: 260
  health: 720
  moves:
    - { power: 100, lanes: centre }
    - { power: 20, lanes: two }
    - { power: 25, lanes: all }
    # He leaves before he can end a newcomer's run.
    - power: 50
      lanes: all
      effects:
        - { do: gold, amount: -50 }
        - { do: flee, to: self }
