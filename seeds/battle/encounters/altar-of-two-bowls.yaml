- key: the-altar-of-two-bowls
  name: { en: The Altar of Two Bowls, fr: L’Autel aux deux coupes }
  icon: star-altar
  text:
    en: One bowl is stained red and the other is worn by coins. The god does not seem to mind which.
    fr: Une coupe est tachée de rouge, l’autre usée par les pièces. Le dieu ne semble pas avoir de préférence.
  options:
    - label: { en: Fill the red bowl, fr: Remplir la coupe rouge }
      outcomes:
        - story:
            en: You will always be a little paler, and your cards a little brighter.
            fr: Vous resterez un peu plus pâle, et vos cartes un peu plus vives.
          effects:
            - { do: fortify, amount: -60 }
            - { do: upgrade }
            - { do: upgrade }
    - label: { en: Fill the worn bowl, fr: Remplir la coupe usée }
      price: 60
      outcomes:
        - story:
            en: Two burdens lift.
            fr: Deux fardeaux s’envolent.
          effects:
            - { do: pick, purpose: remove }
            - { do: pick, purpose: remove }
    - label: { en: Bow and leave, fr: Vous incliner et partir }
      outcomes:
        - story:
            en: The god does not mind that either.
            fr: Le dieu ne s’en formalise pas non plus.
