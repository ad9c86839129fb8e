- key: clay-soldier
  name: { en: Clay Soldier, fr: Soldat d’argile }
  icon: golem-head
  kind: seal
  rarity: starter
  cost: 1
  attribute: earth
  star: earth
  tribe: automaton
  attack: 45
  health: 70

- key: moss-boar
  name: { en: Moss Boar, fr: Sanglier moussu }
  icon: boar
  kind: seal
  rarity: starter
  cost: 1
  attribute: earth
  star: forest
  tribe: beast
  attack: 50
  health: 70

- key: quarry-warden
  name: { en: Quarry Warden, fr: Gardien de la carrière }
  icon: war-pick
  kind: seal
  rarity: starter
  cost: 2
  attribute: earth
  star: thunder
  tribe: knight
  attack: 75
  health: 125

- key: rockfall
  name: { en: Rockfall, fr: Éboulement }
  icon: falling-rocks
  kind: mystic
  rarity: starter
  cost: 1
  attribute: earth
  abilities:
    - { do: strike, amount: 75, star: earth, to: enemy }
    - { do: barrier, amount: 30 }
