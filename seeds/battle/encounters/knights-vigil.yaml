- key: a-knights-vigil
  name: { en: A Knight’s Vigil, fr: La Veillée du chevalier }
  icon: swords-emblem
  text:
    en: An old knight guards a tomb whose name has worn away. He has not slept for forty years.
    fr: Un vieux chevalier garde une tombe dont le nom s’est effacé. Il n’a pas dormi depuis quarante ans.
  options:
    - label: { en: Have your knights relieve him, fr: Faire prendre la relève à vos chevaliers }
      needs: knight
      outcomes:
        - story:
            en: He is asleep before he has finished thanking you. His keepsake is yours.
            fr: Il s’endort avant d’avoir fini de vous remercier. Son porte-bonheur est à vous.
          effects:
            - { do: gain-relic }
    - label: { en: Keep watch yourself, fr: Monter la garde vous-même }
      outcomes:
        - story:
            en: Things come in the night. By morning you have learnt how he fights them.
            fr: Des choses viennent la nuit. Au matin, vous savez comment il les combat.
          effects:
            - { do: bleed, amount: 60 }
            - { do: offer, only: knight }
            - { do: upgrade }
    - label: { en: Salute and go on, fr: Saluer et passer }
      outcomes:
        - story:
            en: He returns the salute, slowly.
            fr: Il vous rend votre salut, lentement.
