- key: a-beast-in-a-snare
  name: { en: A Beast in a Snare, fr: Une bête prise au piège }
  icon: wolf-trap
  text:
    en: It has stopped pulling at the wire. The trapper’s fire is not far off.
    fr: Elle a cessé de tirer sur le fil. Le feu du trappeur n’est pas loin.
  options:
    - label: { en: Cut it free, fr: La libérer }
      outcomes:
        - story:
            en: It bites you, thinks about it, and follows.
            fr: Elle vous mord, réfléchit, puis vous suit.
          effects:
            - { do: bleed, amount: 35 }
            - { do: offer, only: beast }
    - label: { en: Call the trapper, fr: Appeler le trappeur }
      outcomes:
        - story:
            en: He pays well. You keep hearing it afterwards.
            fr: Il paie bien. Longtemps après, vous l’entendez encore.
          effects:
            - { do: gold, amount: 120 }
            - { do: gain-card, card: doubt }
    - label: { en: Let your pack see to the trapper, fr: Laisser votre meute s’occuper du trappeur }
      needs: beast
      outcomes:
        - story:
            en: He leaves his supper and his savings behind.
            fr: Il abandonne son souper et ses économies.
          effects:
            - { do: gold, amount: 70 }
            - { do: repair, amount: 80 }
