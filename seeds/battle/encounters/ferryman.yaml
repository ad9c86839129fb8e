- key: the-ferryman
  name: { en: The Ferryman, fr: Le Passeur }
  icon: canoe
  text:
    en: The river is black and makes no sound. He holds out a hand without saying what should go in it.
    fr: Le fleuve est noir et ne fait aucun bruit. Il tend la main sans dire ce qu’il faut y mettre.
  options:
    - label: { en: Give him gold, fr: Lui donner de l’or }
      price: 50
      outcomes:
        - story:
            en: You sleep through the crossing, and wake younger.
            fr: Vous dormez pendant la traversée et vous réveillez rajeuni.
          effects:
            - { do: fortify, amount: 70 }
    - label: { en: Let your spirits greet him, fr: Laisser vos esprits le saluer }
      needs: spirit
      outcomes:
        - story:
            en: Old customers ride free.
            fr: Les vieux clients voyagent gratis.
          effects:
            - { do: fortify, amount: 70 }
            - { do: repair, amount: 80 }
    - label: { en: Swim, fr: Traverser à la nage }
      outcomes:
        - story:
            en: The river keeps something, though you cannot remember what.
            fr: Le fleuve garde quelque chose, mais vous ne savez plus quoi.
          effects:
            - { do: bleed, amount: 50 }
            - { do: pick, purpose: remove }
