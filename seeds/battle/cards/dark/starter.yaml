- key: grave-page
  name: { en: Grave Page, fr: Page du tombeau }
  icon: cowled
  kind: seal
  rarity: starter
  cost: 1
  attribute: dark
  star: dark
  tribe: knight
  attack: 40
  health: 55

- key: restless-shade
  name: { en: Restless Shade, fr: Ombre sans repos }
  icon: floating-ghost
  kind: seal
  rarity: starter
  cost: 1
  attribute: dark
  star: fiend
  tribe: spirit
  attack: 40
  health: 50
  abilities:
    - { when: destroyed, do: damage, amount: 25, to: random-enemy }

- key: night-prowler
  name: { en: Night Prowler, fr: Rôdeur nocturne }
  icon: feline
  kind: seal
  rarity: starter
  cost: 2
  attribute: dark
  star: water
  tribe: beast
  attack: 70
  health: 80

- key: shadow-bolt
  name: { en: Shadow Bolt, fr: Trait d’ombre }
  icon: shadow-grasp
  kind: mystic
  rarity: starter
  cost: 1
  attribute: dark
  abilities:
    - { do: strike, amount: 80, star: dark, to: enemy }
