import type { PowerTable } from "./powers-en.ts";

export const frenchPowers: PowerTable = {
  SUSPECT: [
    "Soupçonner",
    "La nuit, tous choisissent : nul ne se trahit. Votre soupçon sera montré à la fin.",
    "Qui soupçonnez-vous ?",
  ],
  ELECT: ["Élire", "Le Maire départage les lynchages et peut dévoiler un vote.", "Qui doit être Maire ?"],
  LYNCH: [
    "Voter contre",
    "Débattez d’abord. Le vote est secret. Pouvoirs et indices sont sous le cadenas.",
    "Qui faut-il lyncher ?",
  ],
  ATTACK: [
    "Attaquer",
    "Le plus désigné est attaqué. Concertez-vous dans Discussion, onglet Privé.",
    "Qui la meute attaque-t-elle ?",
  ],
  POISON: [
    "Empoisonner",
    "Sauf secours, mort à l’aube. Pas de soin cette nuit. Passez pour garder la potion.",
    "Qui empoisonnez-vous ?",
  ],
  PARALYSE: [
    "Paralyser",
    "Sauf secours, mort apparente, un jour et une nuit. Passez pour garder la potion.",
    "Qui paralysez-vous ?",
  ],
  HEAL: ["Soigner", "Passez pour garder la potion.", "Qui sauvez-vous ?"],
  SHOOT: [
    "Tirer",
    "Sauf secours, un loup meurt. Tout autre est blessé, ce qui vous démasque et vous prive de vote. Passez pour garder le tir.",
    "Sur qui tirez-vous ?",
  ],
  SHOOT_AS_REPENTI: [
    "Tirer en faux Repenti",
    "Si le tir blesse, vous passez pour Repenti et perdez votre vote.",
    "Sur qui tirez-vous ?",
  ],
  BARRICADE: [
    "Barricader",
    "À l’abri cette nuit, mais sans pouvoir. Un Garde ou un Vagabond est armé.",
    "Qui barricadez-vous ?",
  ],
  SPY: ["Épier les loups", "À l’aube, vous connaîtrez le pseudo d’un loup."],
  HINT_NAME: [
    "Indice sur un nom",
    "Le Maire le lit aussitôt, sans signature. Un indice par jour.",
    "Qui votre indice vise-t-il ?",
    "Quel est son camp ?",
  ],
  HINT_PSEUDO: [
    "Indice sur un pseudo",
    "Le Maire le lit aussitôt, sans signature. Un indice par jour.",
    "Quel pseudo vise-t-il ?",
    "Quel est son camp ?",
  ],
  ASSASSINATE: [
    "Assassiner",
    "Aucun Garde ne vous arrête. Prudence : vous ignorez qui est la meute.",
    "Qui tuez-vous ?",
  ],
  PROBE: [
    "Sonder deux âmes",
    "À l’aube, vous saurez si l’un des deux au moins est un loup.",
    "Qui sondez-vous ?",
    "Et qui d’autre ?",
  ],
  CORRUPT: ["Corrompre", "La victime vit et rejoint les loups, sauf bénie ou Meneur.", "Corrompre la victime ?"],
  LINK: [
    "Unir deux amoureux",
    "Si l’un meurt, l’autre aussi. Passez pour attendre une autre nuit.",
    "Qui tombe amoureux ?",
    "De qui ?",
  ],
  FIND_NAME: [
    "Percer un pseudo",
    "Vous aurez le nom à l’aube. Un pseudo sur deux n’est à personne.",
    "Quel pseudo pistez-vous ?",
  ],
  FIND_PSEUDO: ["Trouver un pseudo", "Vous aurez son pseudo à l’aube.", "Le pseudo de qui ?"],
  FIND_PEERS: ["Trouver le même rôle", "À l’aube, vous saurez qui d’autre a le même rôle.", "Le rôle de qui ?"],
  FORGE: [
    "Falsifier",
    "Cette nuit, ceux qui enquêtent verront un faux camp et un faux pseudo.",
    "Qui déguisez-vous ?",
    "Avec le pseudo de qui ?",
    "Dans quel camp ?",
  ],
  HIDE: [
    "Se cacher",
    "Touchez un quartier. Vous en saurez les rôles, mais y subirez l’attaque.",
    "Où vous cachez-vous ?",
  ],
  PATROL: ["Patrouiller", "Touchez un quartier. Si la meute y frappe, vous l’affrontez.", "Où patrouillez-vous ?"],
  BETRAY: [
    "Patrouiller et trahir",
    "Touchez un quartier. Si un seul Garde loyal s’y trouve, il meurt.",
    "Où tendez-vous le piège ?",
  ],
  REVEAL: [
    "Dévoiler un rôle",
    "Tous le voient aussitôt, jusqu’à la nuit. Nul ne saura que c’est vous.",
    "Qui démasquez-vous ?",
  ],
  EXTRA_BALLOT: [
    "Bulletin en plus",
    "Il suit le vôtre, sauf choix fait ici. Nul ne saura qu’il vient de vous.",
    "Qui reçoit votre 2e bulletin ?",
  ],
  MOTION: ["Motion", "Elle régit le lynchage de demain. Chacune ne passe qu’une fois.", "Quelle motion votez-vous ?"],
  BLESS: ["Bénir", "Ni conversion ni corruption ne l’atteindront plus.", "Qui bénissez-vous ?"],
  PUBLISH: ["Publier un vote", "Tous voient aussitôt qui a voté contre qui.", "Quel vote publiez-vous ?"],
  SACRIFICE: [
    "Sacrifier",
    "Mort à l’aube, sauf soin ou barricade. Aucun Garde ne peut l’empêcher.",
    "Qui sacrifiez-vous ?",
  ],
  GIVE_TOKENS: [
    "Donner un jeton",
    "Un villageois qui a deux jetons rejoint la Secte, sauf s’il est béni.",
    "Qui reçoit un jeton ?",
    "Et qui d’autre ?",
  ],
};
