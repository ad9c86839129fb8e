- name: { en: The Twilight Wood, fr: Le Bois du crépuscule }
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
    - key: the-gatekeeper
      tier: first
      leader: the-gatekeeper
      minions: [star-lantern, null, star-lantern]
    - key: toll-bandit-scout
      tier: opening
      leader: toll-bandit
      minions: [null, thicket-imp, null]
    - key: dusk-bat-pack
      tier: opening
      minions: [dusk-bat, bog-toad, thicket-imp]
    - key: lantern-ghost-scout
      tier: opening
      leader: lantern-ghost
      minions: [null, star-lantern, null]
    - key: hedge-witch-scout
      tier: opening
      leader: hedge-witch
      minions: [null, null, star-lantern]
    - key: toll-bandit
      tier: combat
      leader: toll-bandit
      minions: [thicket-imp, null, spark-beetle]
    - key: hedge-witch
      tier: combat
      leader: hedge-witch
      minions: [bog-toad, null, dusk-bat]
    - key: old-tusker
      tier: combat
      leader: old-tusker
      minions: [null, spark-beetle, null]
    - key: lantern-ghost
      tier: combat
      leader: lantern-ghost
      minions: [dusk-bat, null, dusk-bat]
    - key: moth-priest
      tier: combat
      leader: moth-priest
      minions: [thicket-imp, spark-beetle, thicket-imp]
    - key: troll-under-the-bridge
      tier: elite
      leader: troll-under-the-bridge
    - key: rusted-champion
      tier: elite
      leader: rusted-champion
      minions: [null, thicket-imp, null]
    - key: the-antlered-king
      tier: boss
      leader: the-antlered-king
      minions: [null, thicket-imp, null]
    - key: the-drowned-bell
      tier: boss
      leader: the-drowned-bell
