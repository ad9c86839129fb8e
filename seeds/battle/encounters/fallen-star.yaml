- key: a-fallen-star
  name: { en: A Fallen Star, fr: Une étoile tombée }
  icon: fragmented-meteor
  text:
    en: It lies in its crater, ticking as it cools. Something inside is still bright.
    fr: Elle gît dans son cratère et crépite en refroidissant. Quelque chose brille encore à l’intérieur.
  options:
    - label: { en: Reach in, fr: Y plonger la main }
      outcomes:
        - story:
            en: Your sleeve catches fire, but your fist closes on something.
            fr: Votre manche prend feu, mais votre poing se referme sur quelque chose.
          effects:
            - { do: bleed, amount: 110 }
            - { do: gain-relic }
    - label: { en: Chip off the crust, fr: En détacher la croûte }
      outcomes:
        - story:
            en: Star iron sells well anywhere.
            fr: Le fer d’étoile se vend bien partout.
          effects:
            - { do: gold, amount: 45 }
