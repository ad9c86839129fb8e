import { Twist } from "@orrery/protocol/territory/v1/play";
import { defineMessages } from "#kit";
import type { Game } from "../../src/shared/index.ts";

type Words = Record<"name" | Game, string>;

const NONE: Words = { name: "", maze: "", sentinel: "", collector: "" };

export const twistWords = defineMessages<Record<Twist, Words>>({
  en: {
    [Twist.UNSPECIFIED]: NONE,
    [Twist.TIDE]: {
      name: "High tide",
      maze: "The sea floods the low rows. You swim fast there, and spirits crawl.",
      sentinel: "Stand still when a wave breaks, or it washes you back.",
      collector: "The current sweeps the stars from side to side.",
    },
    [Twist.FOREST]: {
      name: "Deep wood",
      maze: "It is dark, and the orbs are fireflies that will not keep still.",
      sentinel: "In a thicket you are hidden: run on, even while it looks.",
      collector: "Each foe that you beat bursts into two thorns.",
    },
    [Twist.CLOCKWORK]: {
      name: "Clockwork",
      maze: "Tick, the spirits freeze. Tock, they dash.",
      sentinel: "It turns on the beat, and the road rolls back whenever you stop.",
      collector: "Tick, the foes freeze. Tock, they dash.",
    },
    [Twist.ICE]: {
      name: "Black ice",
      maze: "You slide fast, and only a wall lets you stop or turn back.",
      sentinel: "You run faster, and skid a long way. Stop early!",
      collector: "Your ship skids: it is slow to start and slow to stop.",
    },
    [Twist.SAND]: {
      name: "Sandstorm",
      maze: "Dunes slow you down. Spirits float over them.",
      sentinel: "Mirages! It often only pretends to turn.",
      collector: "Gusts push your ship one way, then the other.",
    },
    [Twist.ECHO]: {
      name: "Echo",
      maze: "Your echo mirrors you, and gathers orbs too.",
      sentinel: "It always looks twice. Wait for the second look!",
      collector: "Your echo fires from the other side, but foes are tougher.",
    },
  },
  fr: {
    [Twist.UNSPECIFIED]: NONE,
    [Twist.TIDE]: {
      name: "Marée haute",
      maze: "La mer noie le bas. Vous y nagez vite, les esprits s’y traînent.",
      sentinel: "Ne bougez pas quand une vague déferle, ou elle vous emporte.",
      collector: "Le courant balance les étoiles d’un bord à l’autre.",
    },
    [Twist.FOREST]: {
      name: "Bois profond",
      maze: "Il fait noir, et les orbes sont des lucioles qui ont la bougeotte.",
      sentinel: "Un fourré vous cache : courez-y, même quand elle regarde.",
      collector: "Chaque ennemi abattu éclate en deux épines.",
    },
    [Twist.CLOCKWORK]: {
      name: "Tic-tac",
      maze: "Tic, les esprits se figent. Tac, ils foncent.",
      sentinel: "Elle se tourne en rythme, et la route recule dès que vous stoppez.",
      collector: "Tic, les ennemis se figent. Tac, ils foncent.",
    },
    [Twist.ICE]: {
      name: "Verglas",
      maze: "Ça glisse ! Seul un mur permet de stopper ou de faire demi-tour.",
      sentinel: "Vous courez plus vite, et dérapez longtemps. Freinez tôt !",
      collector: "Votre vaisseau dérape : lent à partir, lent à s’arrêter.",
    },
    [Twist.SAND]: {
      name: "Vent de sable",
      maze: "Les dunes vous ralentissent. Les esprits les survolent.",
      sentinel: "Des mirages ! Elle fait souvent semblant de se tourner.",
      collector: "Des rafales poussent votre vaisseau d’un côté, puis de l’autre.",
    },
    [Twist.ECHO]: {
      name: "Écho",
      maze: "Votre écho vous imite en miroir, et ramasse aussi les orbes.",
      sentinel: "Elle regarde toujours deux fois. Attendez le second regard !",
      collector: "Votre écho tire de l’autre côté, mais les ennemis sont plus solides.",
    },
  },
});
