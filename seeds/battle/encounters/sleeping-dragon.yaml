- key: the-sleeping-dragon
  name: { en: The Sleeping Dragon, fr: Le Dragon endormi }
  icon: sleepy
  text:
    en: It sleeps on more gold than you have ever seen. One eye is not quite shut.
    fr: Il dort sur plus d’or que vous n’en avez jamais vu. Un de ses yeux n’est pas tout à fait clos.
  options:
    - label: { en: Fill your pockets, fr: Vous remplir les poches }
      outcomes:
        - story:
            en: Not one coin clinks.
            fr: Pas une pièce ne tinte.
          odds: 3
          effects:
            - { do: gold, amount: 130 }
        - story:
            en: The last coin was the one that it was counting.
            fr: La dernière pièce était justement celle qu’il comptait.
          odds: 2
          effects:
            - { do: gold, amount: 60 }
            - { do: bleed, amount: 130 }
    - label: { en: Let your dragons speak, fr: Laisser parler vos dragons }
      needs: dragon
      outcomes:
        - story:
            en: They talk of old fires until dawn. A cousin decides to come along.
            fr: Ils parlent d’anciens brasiers jusqu’à l’aube. Un cousin décide de vous suivre.
          effects:
            - { do: offer, only: dragon, rarity: rare }
            - { do: gold, amount: 50 }
    - label: { en: Tiptoe past, fr: Passer sur la pointe des pieds }
      outcomes:
        - story:
            en: The eye closes.
            fr: L’œil se ferme.
