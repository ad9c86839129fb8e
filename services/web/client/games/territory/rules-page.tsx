import { CellState } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { defineMessages, LinkButton, words } from "#kit";
import { Hex } from "./art/hex.tsx";
import { STATES, TERRAIN_LOOKS, type TerrainLook } from "./art/looks.ts";
import { stateNames } from "./names.ts";
import "./rules-page.css";

const t = defineMessages({
  en: {
    goal: "Explore the map",
    goalText: "Every cell holds a quiz. Pass it, and the cells around it open. A cell never closes again.",
    states: {
      [CellState.UNSEEN]: "Still in the night. Complete a neighbour to open it.",
      [CellState.AVAILABLE]: "Ready to play.",
      [CellState.COMPLETED]: "You passed its quiz.",
      [CellState.MASTERED]: "You reached its mastery score.",
    },
    islands:
      "A dotted line is a ferry: it makes neighbours of two cells across the water. You never need to be there in person.",
    quiz: "Pass the quiz",
    quizText: [
      "Choose Easy, Normal or Hard. Harder means more questions, less time and more points.",
      "Answer before the dial empties. The clock rests between questions.",
      "Quick answers, streaks of right answers and a perfect run each add a bonus.",
      "A perfect run on Normal always masters a cell. Easy never does.",
      "Completed cells raise your level, and each level takes a little time off the clock.",
    ],
    coins: "Earn coins",
    coinsText: [
      "A pass pays one coin for each point. Failing costs nothing, and you can try again at once.",
      "A replay pays only what you gain over your best score.",
      "Your first cell, your first mastery and finishing a world each pay a bonus.",
      "Worlds made by organisers share a daily cap on coins.",
    ],
    keys: "With a keyboard",
    keysText:
      "On the map, the arrow keys move, Enter plays a cell, and plus and minus zoom. In a quiz, press an answer’s letter or number.",
  },
  fr: {
    goal: "Explorez la carte",
    goalText: "Chaque case cache un quiz. Réussissez-le, et ses voisines s’ouvrent. Une case ne se referme jamais.",
    states: {
      [CellState.UNSEEN]: "Encore dans la nuit. Réussissez une voisine pour l’ouvrir.",
      [CellState.AVAILABLE]: "Prête à jouer.",
      [CellState.COMPLETED]: "Vous avez réussi son quiz.",
      [CellState.MASTERED]: "Vous avez atteint son score de maîtrise.",
    },
    islands:
      "Une ligne pointillée est un bac : il rend voisines deux cases séparées par l’eau. Inutile d’être sur place pour jouer.",
    quiz: "Réussissez le quiz",
    quizText: [
      "Choisissez Facile, Normal ou Difficile : plus de questions, moins de temps, plus de points.",
      "Répondez avant que le cadran se vide. Le temps s’arrête entre deux questions.",
      "La rapidité, les séries de bonnes réponses et le sans-faute donnent chacun un bonus.",
      "Un sans-faute en Normal suffit toujours à maîtriser une case. En Facile, jamais.",
      "Les cases réussies font monter votre niveau, et chaque niveau raccourcit un peu le temps.",
    ],
    coins: "Gagnez des pièces",
    coinsText: [
      "Une réussite rapporte une pièce par point. Un échec ne coûte rien, et vous pouvez réessayer aussitôt.",
      "Rejouer ne rapporte que ce qui dépasse votre record.",
      "La première case, la première maîtrise et un monde terminé donnent chacun un bonus.",
      "Les mondes créés par des organisateurs partagent un plafond quotidien de pièces.",
    ],
    keys: "Au clavier",
    keysText:
      "Sur la carte, les flèches déplacent, Entrée joue une case, plus et moins zooment. Dans un quiz, tapez la lettre ou le numéro d’une réponse.",
  },
});

export default function RulesPage(): JSX.Element {
  return (
    <>
      <h2>{t.goal}</h2>
      <p>{t.goalText}</p>
      <ul class="territory-states">
        {STATES.map((state, index) => (
          <li key={state}>
            <Hex look={Object.values(TERRAIN_LOOKS)[index] as TerrainLook} state={state} />
            <p>
              <strong>{stateNames[state]}</strong> <span class="small muted">{t.states[state]}</span>
            </p>
          </li>
        ))}
      </ul>
      <p>{t.islands}</p>
      <Points title={t.quiz} points={t.quizText} />
      <Points title={t.coins} points={t.coinsText} />
      <h2>{t.keys}</h2>
      <p>{t.keysText}</p>
      <LinkButton kind="primary" size="large" href="/territory">
        {words.play}
      </LinkButton>
    </>
  );
}

function Points({ title, points }: { title: string; points: string[] }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </>
  );
}
