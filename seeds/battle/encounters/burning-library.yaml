- key: the-burning-library
  name: { en: The Burning Library, fr: La Bibliothèque en flammes }
  icon: bookshelf
  text:
    en: It has been burning for a century, one shelf a year. There is time to save something.
    fr: Elle brûle depuis un siècle, à raison d’un rayon par an. Il reste le temps de sauver quelque chose.
  options:
    - label: { en: Run for the top shelf, fr: Courir au dernier rayon }
      outcomes:
        - story:
            en: You come out smoking, with the best of it.
            fr: Vous ressortez fumant, avec ce qu’elle avait de mieux.
          effects:
            - { do: bleed, amount: 90 }
            - { do: offer, rarity: rare }
    - label: { en: Let your mages read the smoke, fr: Laisser vos mages lire la fumée }
      needs: mage
      outcomes:
        - story:
            en: Nothing written is ever quite lost.
            fr: Rien de ce qui fut écrit ne se perd tout à fait.
          effects:
            - { do: offer, rarity: rare }
            - { do: upgrade }
    - label: { en: Feed it a page, fr: Lui donner une page }
      outcomes:
        - story:
            en: The fire is grateful, and you are lighter.
            fr: Le feu vous sait gré, et vous voilà plus léger.
          effects:
            - { do: pick, purpose: remove }
