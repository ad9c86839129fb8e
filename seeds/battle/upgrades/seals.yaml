- key: keen
  name: { en: Keen, fr: Affûté }
  icon: sharp-axe
  fits: seal
  attack: 30

- key: stout
  name: { en: Stout, fr: Robuste }
  icon: breastplate
  fits: seal
  health: 70

- key: fleet
  name: { en: Fleet, fr: Véloce }
  icon: wingfoot
  fits: seal
  attackCost: -1

- key: colossal
  name: { en: Colossal, fr: Colossal }
  icon: giant
  fits: seal
  attack: 55
  health: 80
  cost: 1

- key: vigilant
  name: { en: Vigilant, fr: Vigilant }
  icon: watchtower
  fits: seal
  health: 25
  keywords: [sentinel]

- key: vampiric
  name: { en: Vampiric, fr: Vampirique }
  icon: fangs
  fits: seal
  attack: 15
  keywords: [drain]

- key: sweeping
  name: { en: Sweeping, fr: Ravageur }
  icon: sword-spin
  fits: seal
  keywords: [sweep]

- key: frenzied
  name: { en: Frenzied, fr: Frénétique }
  icon: dervish-swords
  fits: seal
  attack: 10
  keywords: [flurry]

- key: blazing
  name: { en: Blazing, fr: Ardent }
  icon: flaming-trident
  fits: seal
  abilities:
    - { when: attacks, do: give, status: burn, amount: 20, to: target }

- key: undying
  name: { en: Undying, fr: Immortel }
  icon: ankh
  fits: seal
  abilities:
    - { when: summoned, do: give, status: rebirth, to: self }

- key: star-touched
  name: { en: Star-touched, fr: Étoilé }
  icon: star-swirl
  fits: seal
  attack: 10
  abilities:
    - { when: summoned, do: align, to: self }
