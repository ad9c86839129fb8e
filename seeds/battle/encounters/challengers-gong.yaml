- key: the-challengers-gong
  name: { en: The Challenger’s Gong, fr: Le Gong du défi }
  icon: gong
  text:
    en: "Broken weapons are heaped beneath it. A sign says: “One stroke.”"
    fr: "Des armes brisées s’entassent à son pied. Un écriteau annonce : « Un seul coup. »"
  options:
    - label: { en: Strike it, fr: Le frapper }
      outcomes:
        - story:
            en: The purse is paid in advance. Then the ground begins to shake.
            fr: La prime est payée d’avance. Puis le sol se met à trembler.
          effects:
            - { do: gold, amount: 50 }
            - { do: ambush }
    - label: { en: Pick through the heap, fr: Fouiller le tas }
      outcomes:
        - story:
            en: Most of it is rust, but not all.
            fr: Presque tout est rouillé, mais pas tout.
          effects:
            - { do: gain-card, rarity: uncommon }
