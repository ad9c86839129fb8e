- name: { en: The Outer Spheres, fr: Les Sphères lointaines }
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
    - key: comet-hound-pack
      tier: opening
      minions: [comet-hound, comet-hound, comet-hound]
    - key: nebula-whale-scout
      tier: opening
      leader: nebula-whale
    - key: gravity-warden-scout
      tier: opening
      leader: gravity-warden
      minions: [null, star-shard, null]
    - key: fallen-astronomer
      tier: combat
      leader: fallen-astronomer
      minions: [void-leech, null, star-shard]
    - key: nebula-whale
      tier: combat
      leader: nebula-whale
      minions: [comet-hound, null, comet-hound]
    - key: solar-lancer
      tier: combat
      leader: solar-lancer
      minions: [star-shard, orbit-keeper, star-shard]
    - key: gravity-warden
      tier: combat
      leader: gravity-warden
      minions: [orbit-keeper, null, void-leech]
    - key: thorn-of-heaven
      tier: combat
      leader: thorn-of-heaven
      minions: [void-leech, comet-hound, null]
    - key: three-headed-night
      tier: elite
      leader: three-headed-night
      minions: [null, void-leech, null]
    - key: herald-of-the-end
      tier: elite
      leader: herald-of-the-end
      minions: [star-shard, null, orbit-keeper]
    - key: the-eclipse
      tier: boss
      leader: the-eclipse
      minions: [null, star-shard, null]
    - key: the-world-serpent
      tier: boss
      leader: the-world-serpent
