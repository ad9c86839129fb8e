- key: the-wandering-smith
  name: { en: The Wandering Smith, fr: La Forgeronne errante }
  icon: blacksmith
  text:
    en: Her anvil stands in the middle of the road, still warm. “I mend anything,” she says, “but the good work costs.”
    fr: Son enclume trône au milieu du chemin, encore tiède. « Je répare tout, dit-elle, mais le bel ouvrage se paie. »
  options:
    - label: { en: Ask for a quick job, fr: Demander un travail rapide }
      outcomes:
        - story:
            en: Three blows, and she is already looking at the next traveller.
            fr: Trois coups, et elle regarde déjà le voyageur suivant.
          effects:
            - { do: upgrade }
    - label: { en: Pay for her masterwork, fr: Payer son chef-d’œuvre }
      price: 70
      outcomes:
        - story:
            en: She works until the stars come out, and finishes in gold leaf.
            fr: Elle œuvre jusqu’aux premières étoiles et termine à la feuille d’or.
          effects:
            - { do: pick, purpose: gild }
            - { do: upgrade }
            - { do: upgrade }
