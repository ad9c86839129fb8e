- key: the-broken-orrery
  name: { en: The Broken Orrery, fr: Le Planétaire brisé }
  icon: gear-hammer
  text:
    en: Ten brass planets hang still. One gear is missing, about the size of a card.
    fr: Dix planètes de laiton pendent, immobiles. Il manque un rouage, à peu près de la taille d’une carte.
  options:
    - label: { en: Slip a card in, fr: Y glisser une carte }
      outcomes:
        - story:
            en: The planets turn once, and the card that comes out is not the one that went in.
            fr: Les planètes font un tour, et la carte qui ressort n’est plus la même.
          effects:
            - { do: pick, purpose: transform }
    - label: { en: Have your automata mend it, fr: Le faire réparer par vos automates }
      needs: automaton
      outcomes:
        - story:
            en: It runs true for the first time in ages, and gives up its spare part.
            fr: Il tourne juste pour la première fois depuis des lustres, et vous cède sa pièce de rechange.
          effects:
            - { do: gain-relic, rarity: rare }
    - label: { en: Strip the brass, fr: En arracher le laiton }
      outcomes:
        - story:
            en: Neptune alone is worth a week’s lodging.
            fr: Neptune vaut à elle seule une semaine d’auberge.
          effects:
            - { do: gold, amount: 55 }
