# In order: a victory at one opens the next.
- name: { en: Stargazer, fr: Rêveur d’étoiles }
  enemyHealthPercent: 100
  enemyAttackPercent: 100
  restPercent: 35
  scorePercent: 100

- name: { en: Navigator, fr: Navigateur }
  enemyHealthPercent: 106
  enemyAttackPercent: 100
  restPercent: 30
  scorePercent: 120

- name: { en: Astronomer, fr: Astronome }
  enemyHealthPercent: 106
  enemyAttackPercent: 107
  restPercent: 30
  scorePercent: 140

- name: { en: Archmage, fr: Archimage }
  enemyHealthPercent: 110
  enemyAttackPercent: 110
  restPercent: 25
  scorePercent: 170
  curse: doubt

- name: { en: Master of the Spheres, fr: Maître des sphères }
  enemyHealthPercent: 118
  enemyAttackPercent: 116
  restPercent: 20
  scorePercent: 200
  curse: star-debt
