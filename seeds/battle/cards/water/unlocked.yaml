- key: pearl-seahorse
  name: { en: Pearl Seahorse, fr: Hippocampe nacré }
  icon: seahorse
  kind: seal
  rarity: common
  cost: 1
  attribute: water
  star: water
  tribe: spirit
  attack: 50
  health: 95
  archetype: weave
  abilities:
    - { when: attacks, if: upper-hand, do: conjure, amount: 2, card: spark }

- key: ink-squid
  name: { en: Ink Squid, fr: Calmar d’encre }
  icon: squid
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: water
  star: dark
  tribe: beast
  attack: 65
  health: 125
  archetype: blight
  abilities:
    - { when: attacked, if: defending, do: give, status: venom, amount: 15, to: enemies }

- key: turn-of-the-tide
  name: { en: Turn of the Tide, fr: Renverse }
  icon: wave-crest
  kind: mystic
  rarity: rare
  cost: 1
  attribute: water
  keywords: [retain]
  archetype: bulwark
  abilities:
    - { do: flip, position: defence, to: seals }
    - { do: give, status: shield, amount: 70, to: seals }
