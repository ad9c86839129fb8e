- key: void-leech
  name: { en: Void Leech, fr: Sangsue du vide }
  icon: leeching-worm
  lore:
    en: What it takes from a seal does not come back.
    fr: Ce qu’elle prend à un sceau ne revient pas.
  rank: minion
  attribute: dark
  star: dark
  attack: 140
  health: 330
  keywords: [drain]
  moves:
    - { power: 100 }
    - power: 70
      effects:
        - { do: sap, amount: 12, to: struck }

- key: star-shard
  name: { en: Star Shard, fr: Éclat d’étoile }
  icon: floating-crystal
  lore:
    en: It falls, it rests, it falls again.
    fr: Il tombe, se repose, puis tombe encore.
  rank: minion
  attribute: light
  star: light
  attack: 150
  health: 290
  keywords: [flees]
  moves:
    - power: 130
      effects:
        - { do: flip, to: self, position: defence }
    - power: 60
      effects:
        - { do: flip, to: self, position: attack }

- key: comet-hound
  name: { en: Comet Hound, fr: Limier des comètes }
  icon: direwolf
  lore:
    en: Each death in the pack is a meal for the rest.
    fr: Chaque mort dans la meute nourrit les survivants.
  rank: minion
  attribute: water
  star: water
  attack: 130
  health: 340
  abilities:
    - { when: enemy-destroyed, do: boost, attack: 25, health: 30, to: self }
  moves:
    - { power: 100 }
    - { power: 60, blows: 2 }

- key: orbit-keeper
  name: { en: Orbit Keeper, fr: Veilleur d’orbite }
  icon: sentry-gun
  lore:
    en: It keeps its master in good repair.
    fr: Il veille au bon état de son maître.
  rank: minion
  attribute: wind
  star: thunder
  attack: 120
  health: 310
  keywords: [flees]
  moves:
    - { power: 100 }
    - power: 60
      effects:
        - { do: heal, amount: 70, to: leader }
        - { do: cleanse, to: leader }
