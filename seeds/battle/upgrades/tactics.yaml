# Each pays only when its card is played in a certain way: a row, a position, a target or a moment.
- key: lurking
  name: { en: Lurking, fr: Embusqué }
  icon: crossbow
  fits: seal
  attack: 15
  abilities:
    - { when: attacks, if: back, do: damage, amount: 45, to: target }

- key: stalwart
  name: { en: Stalwart, fr: Inébranlable }
  icon: guarded-tower
  fits: seal
  health: 30
  abilities:
    - { when: turn-end, if: front, do: give, status: shield, amount: 40, to: self }

- key: wheeling
  name: { en: Wheeling, fr: Virevoltant }
  icon: spinning-sword
  fits: seal
  health: 40
  abilities:
    - { when: switches, do: damage, amount: 45, to: facing }

- key: wary
  name: { en: Wary, fr: Prudent }
  icon: dodging
  fits: seal
  health: 50
  attack: 15
  abilities:
    - { when: attacks, do: flip, position: defence, to: self }

- key: cunning
  name: { en: Cunning, fr: Rusé }
  icon: backstab
  fits: seal
  attack: 20
  abilities:
    - { when: attacks, if: upper-hand, do: mana, amount: 1 }
    - { when: attacks, if: upper-hand, do: boost, attack: 10, to: self }

- key: relentless
  name: { en: Relentless, fr: Implacable }
  icon: sword-clash
  fits: seal
  attack: 25
  abilities:
    - { when: kills, do: ready, to: self }
    - { when: kills, do: mana, amount: 1 }

- key: volatile
  name: { en: Volatile, fr: Explosif }
  icon: unlit-bomb
  fits: seal
  abilities:
    - { when: destroyed, do: damage, amount: 90, to: enemies }

- key: mentoring
  name: { en: Mentoring, fr: Mentor }
  icon: teacher
  fits: seal
  health: 20
  abilities:
    - { when: summoned, do: boost, attack: 30, health: 45, to: lane-mate }

- key: vengeful
  name: { en: Vengeful, fr: Vengeur }
  icon: spiked-armor
  fits: seal
  health: 50
  abilities:
    - { when: attacked, if: defending, do: damage, amount: 70, to: attacker }

- key: charging
  name: { en: Charging, fr: Fougueux }
  icon: fire-dash
  fits: seal
  attack: 20
  abilities:
    - { when: summoned, if: attacking, do: assault, to: self }

- key: chained
  name: { en: Chained, fr: Enchaîné }
  icon: linked-rings
  fits: mystic
  abilities:
    - { if: woven, do: mana, amount: 1 }
    - { if: woven, do: damage, amount: 60, to: enemies }

- key: smouldering
  name: { en: Smouldering, fr: Couvant }
  icon: incense
  fits: mystic
  keywords: [retain]
  abilities:
    - { when: held, do: damage, amount: 30, to: weakest-enemy }
