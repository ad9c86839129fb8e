- key: the-still-pool
  name: { en: The Still Pool, fr: Le Bassin immobile }
  icon: water-drop
  text:
    en: Your reflection is a moment late, and holds its cards in a different order.
    fr: Votre reflet a un temps de retard, et tient ses cartes dans un autre ordre.
  options:
    - label: { en: Show it a card, fr: Lui montrer une carte }
      outcomes:
        - story:
            en: It hands you its own. The water takes a little of you in exchange.
            fr: Il vous tend la sienne. En échange, l’eau garde un peu de vous.
          effects:
            - { do: pick, purpose: duplicate }
            - { do: fortify, amount: -30 }
    - label: { en: Bathe, fr: Vous y baigner }
      outcomes:
        - story:
            en: The cold closes every cut.
            fr: Le froid referme toutes les plaies.
          effects:
            - { do: repair, amount: 150 }
