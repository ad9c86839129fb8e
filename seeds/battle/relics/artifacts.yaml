# Each is earned by assembling the territory artifact that its key ends with. No run offers a starter relic.
- key: artifact-codex
  name: { en: Leaf of the Codex, fr: Feuillet du Codex }
  icon: book-cover
  rarity: starter
  abilities:
    - { when: obtained, do: pick, purpose: transform }

- key: artifact-eye
  name: { en: Glint of the Eye, fr: Lueur de l’Œil }
  icon: all-seeing-eye
  rarity: starter
  abilities:
    - { when: combat-start, do: give, status: mark, amount: 15, to: enemies }

- key: artifact-compass
  name: { en: Needle of the Compass, fr: Aiguille de la Boussole }
  icon: allied-star
  rarity: starter
  abilities:
    - { when: combat-start, do: seek, only: seal }
