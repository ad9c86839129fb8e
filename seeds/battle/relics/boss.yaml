- key: captive-sun
  name: { en: Captive Sun, fr: Soleil captif }
  icon: barbed-sun
  rarity: boss
  abilities:
    - { when: combat-start, do: attune, amount: 1 }
    - { when: combat-start, do: conjure, amount: 2, card: cinders, into: deck }

- key: black-moon
  name: { en: Black Moon, fr: Lune noire }
  icon: evil-moon
  rarity: boss
  abilities:
    - { when: combat-start, do: attune, amount: 1 }
    - { when: obtained, do: fortify, amount: -120 }

- key: iron-crown
  name: { en: Iron Crown, fr: Couronne de fer }
  icon: crown
  rarity: boss
  abilities:
    - { when: combat-start, do: attune, amount: 1 }
    - { when: combat-start, do: boost, attack: 10, to: enemies }

- key: titans-heart
  name: { en: Titan’s Heart, fr: Cœur de titan }
  icon: mineral-heart
  rarity: boss
  abilities:
    - { when: seal-summoned, do: boost, attack: 10, health: 30, to: that }

- key: book-of-hours
  name: { en: Book of Hours, fr: Livre d’heures }
  icon: secret-book
  rarity: boss
  abilities:
    - { when: turn-start, if: mage, do: discover, only: mystic }

- key: philosophers-stone
  name: { en: Philosopher’s Stone, fr: Pierre philosophale }
  icon: emerald
  rarity: boss
  abilities:
    - { when: obtained, do: pick, purpose: transform }
    - { when: obtained, do: pick, purpose: transform }
    - { when: obtained, do: pick, purpose: duplicate }
    - { when: obtained, do: fortify, amount: 100 }
