- attribute: fire
  text:
    en: Set enemies alight, and raise dragons to finish what the flames began.
    fr: Embrasez vos ennemis et élevez des dragons pour achever l’œuvre des flammes.
  cards: [ember-whelp, ember-whelp, forge-guard, cinder-hound, fire-bolt, fire-bolt]

- attribute: water
  text:
    en: Chain mystics, weaken what survives, and let venom do the rest.
    fr: Enchaînez les mystiques, affaiblissez les survivants et laissez agir le venin.
  cards: [tide-apprentice, tide-apprentice, reef-crab, storm-eel, undertow, undertow]

- attribute: earth
  text:
    en: Build a wall that hits back, with a pack of beasts behind it.
    fr: Dressez un mur qui rend les coups, avec une meute à l’abri derrière lui.
  cards: [clay-soldier, clay-soldier, moss-boar, quarry-warden, rockfall, rockfall]

- attribute: wind
  text:
    en: Fill the sky with small, quick seals that attack for nothing.
    fr: Emplissez le ciel de petits sceaux rapides qui attaquent pour rien.
  cards: [gale-falcon, gale-falcon, cloud-shepherd, sky-lancer, gust, gust]

- attribute: light
  text:
    en: Bend the stars in your favour, and shelter an army of knights.
    fr: Tournez les astres en votre faveur et protégez une armée de chevaliers.
  cards: [dawn-squire, dawn-squire, lantern-keeper, brass-lion, sunbeam, sunbeam]

- attribute: dark
  text:
    en: Spend your seals freely. The fuller the Shrine, the stronger you are.
    fr: Dépensez vos sceaux sans compter. Plus le Sanctuaire est plein, plus vous êtes fort.
  cards: [grave-page, grave-page, restless-shade, night-prowler, shadow-bolt, shadow-bolt]
