- key: dragons-tooth
  name: { en: Dragon’s Tooth, fr: Dent de dragon }
  icon: saber-tooth
  rarity: uncommon
  abilities:
    - { when: seal-summoned, of: dragon, do: boost, attack: 20, health: 20, to: that }
    - { when: obtained, do: offer, only: dragon }

- key: hunting-horn
  name: { en: Hunting Horn, fr: Cor de chasse }
  icon: hunting-horn
  rarity: uncommon
  abilities:
    - { when: seal-summoned, of: beast, limit: turn, do: assault, to: that }

- key: oath-ring
  name: { en: Oath Ring, fr: Anneau du serment }
  icon: diamond-ring
  rarity: uncommon
  abilities:
    - { when: seal-summoned, of: knight, do: give, status: shield, amount: 45, to: that }

- key: silver-inkwell
  name: { en: Silver Inkwell, fr: Encrier d’argent }
  icon: scroll-quill
  rarity: uncommon
  abilities:
    - { when: mystic-played, do: damage, amount: 25, to: weakest-enemy }

- key: winding-key
  name: { en: Winding Key, fr: Clé de remontoir }
  icon: key
  rarity: uncommon
  abilities:
    - { when: seal-switches, do: give, status: shield, amount: 20, to: that }
    - { when: seal-summoned, of: automaton, do: give, status: thorns, amount: 20, to: that }

- key: adder-stone
  name: { en: Adder Stone, fr: Pierre de vipère }
  icon: snake-totem
  rarity: uncommon
  abilities:
    - { when: seal-attacks, limit: turn, do: give, status: venom, amount: 10, to: target }

- key: travelling-forge
  name: { en: Travelling Forge, fr: Forge de voyage }
  icon: anvil
  rarity: uncommon
  abilities:
    - { when: obtained, do: upgrade }
    - { when: obtained, do: upgrade }

- key: feather-bed
  name: { en: Feather Bed, fr: Lit de plumes }
  icon: bed
  rarity: uncommon
  abilities:
    - { when: rested, do: fortify, amount: 40 }

- key: spirit-lamp
  name: { en: Spirit Lamp, fr: Lampe des esprits }
  icon: magic-lamp
  rarity: uncommon
  abilities:
    - { when: seal-summoned, of: spirit, limit: combat, do: give, status: rebirth, to: that }
    - { when: enemy-destroyed, do: draw, amount: 1 }
    - { when: enemy-destroyed, do: mana, amount: 1 }
