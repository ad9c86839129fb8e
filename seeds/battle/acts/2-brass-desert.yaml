- name: { en: The Brass Desert, fr: Le Désert d’airain }
  rows:
    - [combat]
    - [combat, encounter]
    - [combat, encounter, shop]
    - [combat, elite, encounter]
    - [rest, combat, encounter]
    - [treasure]
    - [combat, elite, encounter]
    - [combat, shop, rest]
    - [combat, elite, encounter]
    - [rest, rest, shop]
  formations:
    - key: glass-wasp-pack
      tier: opening
      minions: [glass-wasp, fire-mite, mirage]
    - key: brass-scorpion-scout
      tier: opening
      leader: brass-scorpion
    - key: clockwork-foreman-scout
      tier: opening
      leader: clockwork-foreman
      minions: [null, cog-sentry, null]
    - key: clockwork-foreman
      tier: combat
      leader: clockwork-foreman
      minions: [cog-sentry, null, fire-mite]
    - key: dune-sphinx
      tier: combat
      leader: dune-sphinx
      minions: [mirage, null, mirage]
    - key: brass-scorpion
      tier: combat
      leader: brass-scorpion
      minions: [fire-mite, null, glass-wasp]
    - key: sand-corsair
      tier: combat
      leader: sand-corsair
      minions: [glass-wasp, cog-sentry, glass-wasp]
    - key: oasis-naga
      tier: combat
      leader: oasis-naga
      minions: [mirage, fire-mite, null]
    - key: furnace-golem
      tier: elite
      leader: furnace-golem
      minions: [null, fire-mite, null]
    - key: mirror-duelist
      tier: elite
      leader: mirror-duelist
      minions: [mirage, null, mirage]
    - key: the-great-escapement
      tier: boss
      leader: the-great-escapement
      minions: [null, cog-sentry, null]
    - key: empress-of-ashes
      tier: boss
      leader: empress-of-ashes
      minions: [fire-mite, null, fire-mite]
