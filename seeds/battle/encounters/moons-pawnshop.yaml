- key: the-moons-pawnshop
  name: { en: The Moon’s Pawnshop, fr: Le Mont-de-piété de la Lune }
  icon: moon
  text:
    en: The shop is there only when you do not look straight at it. The broker lends against luck that you have not had yet.
    fr: La boutique n’existe que du coin de l’œil. On y prête sur la chance que vous n’avez pas encore eue.
  options:
    - label: { en: Sign for the loan, fr: Signer l’emprunt }
      outcomes:
        - story:
            en: The purse is heavy. So is the receipt.
            fr: La bourse est lourde. Le reçu aussi.
          effects:
            - { do: gold, amount: 170 }
            - { do: gain-card, card: star-debt }
    - label: { en: Pawn a card, fr: Mettre une carte en gage }
      outcomes:
        - story:
            en: He wraps it in black silk. You both know that you will not be back.
            fr: Il l’enveloppe de soie noire. Vous savez tous deux que vous ne reviendrez pas.
          effects:
            - { do: pick, purpose: remove }
            - { do: gold, amount: 20 }
    - label: { en: Look straight at it, fr: La regarder en face }
      outcomes:
        - story:
            en: There is only a wall.
            fr: Il n’y a qu’un mur.
