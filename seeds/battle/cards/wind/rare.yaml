- key: queen-of-starlings
  name: { en: Queen of Starlings, fr: Reine des étourneaux }
  icon: hummingbird
  kind: seal
  rarity: rare
  cost: 2
  attribute: wind
  star: forest
  tribe: spirit
  attack: 50
  health: 125
  archetype: swarm
  abilities:
    - { when: seal-attacks, do: damage, amount: 20, to: target }
    - { when: summoned, do: summon, card: wisp }

- key: tempest-djinn
  name: { en: Tempest Djinn, fr: Djinn des tempêtes }
  icon: djinn
  kind: seal
  rarity: rare
  cost: 3
  attribute: wind
  star: wind
  tribe: spirit
  attack: 95
  health: 165
  archetype: weave
  abilities:
    - { when: turn-start, do: conjure, card: spark }
    - { when: mystic-played, do: give, status: fury, amount: 25, to: self }

- key: eye-of-the-storm
  name: { en: Eye of the Storm, fr: Œil du cyclone }
  icon: tornado
  kind: mystic
  rarity: rare
  cost: 1
  attribute: wind
  archetype: weave
  abilities:
    - { do: draw, amount: 3 }
    - { do: discount, amount: 1 }
