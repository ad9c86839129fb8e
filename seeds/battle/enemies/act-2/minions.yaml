- key: cog-sentry
  name: { en: Cog Sentry, fr: Sentinelle à rouages }
  icon: vintage-robot
  lore:
    en: It shields its master before itself.
    fr: Elle protège son maître avant elle-même.
  rank: minion
  attribute: earth
  star: earth
  position: defence
  attack: 95
  health: 260
  keywords: [flees]
  moves:
    - { power: 100 }
    - power: 50
      effects:
        - { do: give, status: shield, amount: 45, to: leader }

- key: fire-mite
  name: { en: Fire Mite, fr: Mite de feu }
  icon: fire-bomb
  lore:
    en: It bursts when it dies. Mind your Banner on the last blow.
    fr: Elle éclate en mourant. Gare à votre Bannière au dernier coup.
  rank: minion
  attribute: fire
  star: fire
  attack: 90
  health: 160
  abilities:
    - { when: destroyed, do: bleed, amount: 20 }
  moves:
    - { power: 100 }
    - power: 70
      effects:
        - { do: give, status: burn, amount: 25, to: struck }

- key: glass-wasp
  name: { en: Glass Wasp, fr: Guêpe de verre }
  icon: wasp-sting
  lore:
    en: No shield has ever been fine enough.
    fr: Aucun bouclier n’a jamais eu la maille assez fine.
  rank: minion
  attribute: wind
  star: wind
  attack: 65
  health: 200
  keywords: [pierce]
  moves:
    - { power: 100, blows: 2 }
    - { power: 130 }

- key: mirage
  name: { en: Mirage, fr: Mirage }
  icon: shadow-follower
  lore:
    en: The first blow always finds empty air.
    fr: Le premier coup ne rencontre jamais que du vide.
  rank: minion
  attribute: light
  star: dreams
  attack: 105
  health: 180
  keywords: [flees]
  abilities:
    - { when: summoned, do: give, status: ward, to: self }
  moves:
    - { power: 100 }
    - power: 70
      effects:
        - { do: give, status: weak, to: struck }
