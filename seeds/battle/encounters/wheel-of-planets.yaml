- key: the-wheel-of-planets
  name: { en: The Wheel of Planets, fr: La Roue des planètes }
  icon: spinning-wheel
  text:
    en: A fairground wheel turns by itself in an empty field. The slot for coins is polished bright.
    fr: Une roue de foire tourne seule dans un champ désert. La fente à monnaie luit d’avoir tant servi.
  options:
    - label: { en: Spin it, fr: La faire tourner }
      price: 40
      outcomes:
        - story:
            en: It stops on the Sun, and a drawer slides open.
            fr: Elle s’arrête sur le Soleil, et un tiroir s’ouvre.
          odds: 2
          effects:
            - { do: gain-relic }
        - story:
            en: It stops on Jupiter, and coins pour out.
            fr: Elle s’arrête sur Jupiter, et les pièces pleuvent.
          odds: 2
          effects:
            - { do: gold, amount: 100 }
        - story:
            en: It stops between two planets. You begin to wonder about all your choices.
            fr: Elle s’arrête entre deux planètes. Vous vous mettez à douter de tous vos choix.
          odds: 1
          effects:
            - { do: gain-card, card: doubt }
    - label: { en: Search the grass, fr: Fouiller l’herbe }
      outcomes:
        - story:
            en: Winners are careless.
            fr: Les gagnants sont négligents.
          effects:
            - { do: gold, amount: 20 }
