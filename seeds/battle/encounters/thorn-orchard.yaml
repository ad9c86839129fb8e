- key: the-thorn-orchard
  name: { en: The Thorn Orchard, fr: Le Verger d’épines }
  icon: fruit-tree
  text:
    en: The fruit is golden, and the branches have closed around the last person who noticed.
    fr: Les fruits sont d’or, et les branches se sont refermées sur le dernier à l’avoir remarqué.
  options:
    - label: { en: Climb for the highest, fr: Grimper vers le plus haut }
      outcomes:
        - story:
            en: It tastes of summers to come. Some of the tree comes with you.
            fr: Il a le goût des étés à venir. Un peu de l’arbre repart avec vous.
          effects:
            - { do: fortify, amount: 130 }
            - { do: gain-card, card: brambles }
    - label: { en: Burn a way in, fr: Vous frayer un chemin par le feu }
      needs: fire
      outcomes:
        - story:
            en: Baked, they are nearly as good.
            fr: Cuits, ils sont presque aussi bons.
          effects:
            - { do: fortify, amount: 60 }
    - label: { en: Take the windfalls, fr: Ramasser les fruits tombés }
      outcomes:
        - story:
            en: Bruised, but sweet.
            fr: Talés, mais sucrés.
          effects:
            - { do: repair, amount: 90 }
