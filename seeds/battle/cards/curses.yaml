- key: doubt
  name: { en: Doubt, fr: Doute }
  icon: uncertainty
  kind: mystic
  rarity: curse
  cost: 0
  keywords: [unplayable]

- key: cinders
  name: { en: Cinders, fr: Escarbilles }
  icon: dust-cloud
  kind: mystic
  rarity: curse
  cost: 0
  keywords: [unplayable, fleeting]
  abilities:
    - { when: held, do: bleed, amount: 20 }

- key: brambles
  name: { en: Brambles, fr: Ronces }
  icon: thorny-vine
  kind: mystic
  rarity: curse
  cost: 1
  abilities:
    - { when: held, do: damage, amount: 15, to: seals }

- key: star-debt
  name: { en: Star Debt, fr: Dette astrale }
  icon: cursed-star
  kind: mystic
  rarity: curse
  cost: 1
  abilities:
    - { when: held, do: tax, amount: 1 }
