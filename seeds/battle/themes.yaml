# How `orrery import cards` reads a monster's name and type. A theme gives its star to a monster that has none, and its
# tribe and picture to any. The first word of the name that has a theme wins for the star, the type for the tribe.
- { words: [white, light, holy, sun, solar, shining, radiant, saint, gold, golden], star: light }
- { words: [black, dark, shadow, night, darkness, void], star: dark }
- { words: [dream, illusion, illusionist, mystic, mystical, mirror, phantom, sleep], star: dreams }
- { words: [red, fire, flame, flaming, blazing, burning, lava, magma, ember, inferno], star: fire }
- { words: [sea, water, ice, frost, ocean, river, tide, deep, rain], star: water }
- { words: [wind, sky, air, gale, cloud, feather, flying], star: wind }
- { words: [earth, stone, sand, mountain, mud, cave, desert], star: earth }
- { words: [forest, wood, tree, flower, leaf, moss, vine, jungle], star: forest }
- { words: [lightning, electric, storm, bolt, spark, volt], star: thunder }
- { words: [dragon, wyrm, drake, wyvern], tribe: dragon, icon: dragon-head }
- { words: [serpent, hydra], star: water, tribe: dragon, icon: sea-serpent }
- { words: [dinosaur, reptile, lizard], star: earth, tribe: dragon, icon: horned-reptile }
- { words: [warrior, knight, soldier, swordsman, paladin, samurai], tribe: knight, icon: visored-helm }
- {
    words: [spellcaster, mage, magician, wizard, witch, sorcerer, psychic],
    star: dreams,
    tribe: mage,
    icon: wizard-face,
  }
- { words: [fiend, demon, devil, imp], star: fiend, tribe: spirit, icon: imp }
- { words: [zombie, skull, skeleton, undead, vampire], star: fiend, tribe: spirit, icon: skeleton }
- { words: [spirit, ghost], tribe: spirit, icon: ghost }
- { words: [fairy, angel, elf], star: light, tribe: spirit, icon: fairy }
- { words: [pyro], star: fire, tribe: spirit, icon: fire-silhouette }
- { words: [thunder], star: thunder, tribe: spirit, icon: lightning-storm }
- { words: [plant, fungus, mushroom], star: forest, tribe: spirit, icon: carnivorous-plant }
- {
    words: [machine, robot, automaton, cyber, cyberse, construct],
    star: thunder,
    tribe: automaton,
    icon: vintage-robot,
  }
- { words: [rock, golem], star: earth, tribe: automaton, icon: rock-golem }
- { words: [winged, bird, eagle, hawk], star: wind, tribe: beast, icon: eagle-head }
- { words: [aqua, fish, shark, turtle], star: water, tribe: beast, icon: angler-fish }
- { words: [insect, spider, beetle, moth], star: forest, tribe: beast, icon: scarab-beetle }
- { words: [beast, wolf, lion, tiger, bear], tribe: beast, icon: wolf-head }
