- key: the-hermits-telescope
  name: { en: The Hermit’s Telescope, fr: La Lunette de l’ermite }
  icon: observatory
  text:
    en: "“One look each,” says the hermit. “Near or far. Most people regret far.”"
    fr: "« Un regard par personne, dit l’ermite. De près ou de loin. La plupart regrettent le loin. »"
  options:
    - label: { en: Look near, fr: Regarder de près }
      outcomes:
        - story:
            en: You see the road ahead, and who might walk it with you.
            fr: Vous voyez la route à venir, et qui pourrait la faire avec vous.
          effects:
            - { do: offer }
    - label: { en: Look far, fr: Regarder au loin }
      outcomes:
        - story:
            en: You see how it all ends. It is useful, and you wish that you had not.
            fr: Vous voyez comment tout finit. C’est utile, et vous auriez préféré l’ignorer.
          effects:
            - { do: gain-relic, rarity: rare }
            - { do: gain-card, card: doubt }
