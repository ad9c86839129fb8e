- key: rag-effigy
  name: { en: Rag Effigy, fr: Effigie de chiffon }
  icon: voodoo-doll
  kind: seal
  rarity: common
  cost: 0
  attribute: dark
  star: dreams
  tribe: spirit
  attack: 0
  health: 45
  archetype: requiem
  abilities:
    - { when: attacked, do: sap, amount: 15, to: attacker }

- key: cutthroat
  name: { en: Cutthroat, fr: Coupe-jarret }
  icon: hooded-assassin
  kind: seal
  rarity: uncommon
  cost: 2
  attribute: dark
  star: dark
  tribe: knight
  attack: 75
  health: 85
  archetype: requiem
  abilities:
    - { when: attacks, do: execute, amount: 110, to: target }

- key: second-burial
  name: { en: Second Burial, fr: Secondes obsèques }
  icon: coffin
  kind: mystic
  rarity: rare
  cost: 1
  attribute: dark
  archetype: requiem
  abilities:
    - { do: sacrifice, to: seal }
    - { do: raise }
    - { do: damage, amount: 70, to: enemies }
