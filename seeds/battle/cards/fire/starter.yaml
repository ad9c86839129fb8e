- key: ember-whelp
  name: { en: Ember Whelp, fr: Dragonnet de braise }
  icon: dragon-head
  kind: seal
  rarity: starter
  cost: 1
  attribute: fire
  star: fire
  tribe: dragon
  attack: 45
  health: 65
  abilities:
    - { when: summoned, do: give, status: burn, amount: 20, to: facing }

- key: forge-guard
  name: { en: Forge Guard, fr: Garde de la forge }
  icon: anvil-impact
  kind: seal
  rarity: starter
  cost: 1
  attribute: fire
  star: earth
  tribe: knight
  attack: 40
  health: 95

- key: cinder-hound
  name: { en: Cinder Hound, fr: Molosse de cendre }
  icon: hound
  kind: seal
  rarity: starter
  cost: 2
  attribute: fire
  star: fiend
  tribe: beast
  attack: 80
  health: 105

- key: fire-bolt
  name: { en: Fire Bolt, fr: Trait de feu }
  icon: fireball
  kind: mystic
  rarity: starter
  cost: 1
  attribute: fire
  abilities:
    - { do: strike, amount: 80, star: fire, to: enemy }
