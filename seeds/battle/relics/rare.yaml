- key: astrolabe
  name: { en: Astrolabe, fr: Astrolabe }
  icon: astrolabe
  rarity: rare
  abilities:
    - { when: seal-summoned, limit: turn, do: align, to: that }

- key: canopic-jar
  name: { en: Canopic Jar, fr: Vase canope }
  icon: covered-jar
  rarity: rare
  abilities:
    - { when: seal-summoned, limit: combat, do: give, status: rebirth, to: that }
    - { when: seal-summoned, limit: combat, do: give, status: ward, to: that }

- key: comet-shard
  name: { en: Comet Shard, fr: Éclat de comète }
  icon: comet-spark
  rarity: rare
  abilities:
    - { when: seal-attacks, if: upper-hand, limit: turn, do: mana, amount: 1 }

- key: gilders-brush
  name: { en: Gilder’s Brush, fr: Pinceau du doreur }
  icon: paint-brush
  rarity: rare
  abilities:
    - { when: obtained, do: pick, purpose: gild }
    - { when: obtained, do: upgrade }
    - { when: obtained, do: upgrade }

- key: war-drum
  name: { en: War Drum, fr: Tambour de guerre }
  icon: drum
  rarity: rare
  abilities:
    - { when: turn-start, if: crowded, do: give, status: fury, amount: 25, to: seals }

- key: last-candle
  name: { en: Last Candle, fr: Dernière chandelle }
  icon: candle-light
  rarity: rare
  abilities:
    - { when: turn-start, if: desperate, do: mana, amount: 1 }
    - { when: turn-start, if: desperate, do: barrier, amount: 20 }
