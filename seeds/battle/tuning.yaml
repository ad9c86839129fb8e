# What a run starts with: the Banner's health, each turn's mana, and gold.
health: 600
mana: 5
gold: 60

# The attack that enemies gain on each turn after the tenth.
enragePercent: 15
# The share of its missing health that the Banner regains between acts.
actHealPercent: 75
# The chance that a card on offer is golden.
goldenPercent: 8
# The cards of a kin that a deck needs for an encounter's special option.
kinNeeded: 4
dailyDifficulty: 2
scorePerCoin: 1

# Gold for a victory, give or take a fifth.
bounty: { combat: 25, elite: 45, boss: 90 }

# The weights of each rarity. Shops stock cards at an elite's odds.
odds:
  combat: { common: 60, uncommon: 33, rare: 7 }
  elite: { common: 40, uncommon: 42, rare: 18 }
  relic: { common: 45, uncommon: 37, rare: 18 }

prices:
  card: { common: 45, uncommon: 70, rare: 120 }
  relic: { common: 120, uncommon: 150, rare: 200 }
  removal: 55

points: { floor: 10, elite: 30, boss: 100, flawless: 10, aligned: 1, victory: 300 }
