- key: the-night-caravan
  name: { en: The Night Caravan, fr: La Caravane de nuit }
  icon: camel
  text:
    en: Traders from the far side of the sky, with cards in colours that you do not carry.
    fr: Des marchands venus de l’autre côté du ciel, avec des cartes aux couleurs que vous n’avez pas.
  options:
    - label: { en: See the foreign mystics, fr: Voir les mystiques étrangères }
      price: 35
      outcomes:
        - story:
            en: The instructions are in no language, but your hands understand.
            fr: Le mode d’emploi n’est dans aucune langue, mais vos mains comprennent.
          effects:
            - { do: offer, only: mystic, rarity: rare }
    - label: { en: Hire a foreign seal, fr: Engager un sceau étranger }
      price: 35
      outcomes:
        - story:
            en: It has never seen your stars, and is keen to.
            fr: Il n’a jamais vu vos astres, et il a hâte.
          effects:
            - { do: offer, only: seal, rarity: rare }
    - label: { en: Share their tea, fr: Partager leur thé }
      outcomes:
        - story:
            en: It is very strong.
            fr: Il est très fort.
          effects:
            - { do: repair, amount: 70 }
