import { DeductionServiceDefinition } from "@orrery/protocol/deduction/v1/deduction";
import { Outcome } from "@orrery/protocol/deduction/v1/journal";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import type { Account, SeatView } from "@orrery/protocol/deduction/v1/view";
import type { JSX } from "preact";
import { Screen, Sparks } from "#kit";
import { BackToRoom, PlayAgain } from "#lobby";
import { ReplayLinks } from "#replay";
import { PaidAchievements, Payout } from "#wallet";
import { Medal } from "../art/card-face.tsx";
import { campGlyph, Glyph } from "../art/glyph.tsx";
import { Portrait } from "../art/portrait.tsx";
import type { Village } from "../match/village.ts";
import { Talk } from "../talk/talk.tsx";
import { useTalk } from "../talk/use-talk.ts";
import { campName, cardName, roleName } from "../words/roles.ts";
import { pseudoName } from "../words/terms.ts";
import { NightByNight } from "./account.tsx";
import "./ending.css";
import { entryText, outcomeText } from "./entry-text.ts";
import { t } from "./messages.ts";

const WINNING_CAMPS: Partial<Record<Outcome, Camp>> = {
  [Outcome.VILLAGE]: Camp.VILLAGE,
  [Outcome.WOLVES]: Camp.WOLVES,
  [Outcome.SECT]: Camp.SECT,
};

interface Props {
  readonly village: Village;
  readonly account: Account;
}

export function Ending({ village, account }: Props): JSX.Element {
  const { view, link, matchId, step } = village;
  const { outcome = Outcome.UNSPECIFIED, winners = [] } = account.ending ?? {};
  const camp = WINNING_CAMPS[outcome] ?? Camp.UNSPECIFIED;
  const { ownSeat, feats } = account;
  const hasWon = ownSeat !== undefined && winners.includes(ownSeat);
  const lastDeaths = view.journal.filter((entry) => entry.step === step.number && entry.fact?.$case === "death");
  const talk = useTalk(village);
  return (
    <Screen title="Lycantyr" hideTitle class="lyc-ending">
      <section class="panel stack centred lyc-victory" data-camp={camp}>
        {hasWon && <Sparks />}
        <Glyph name={campGlyph(camp)} />
        <h2>{outcomeText(outcome)}</h2>
        <p class="small muted">{lastDeaths.map((entry) => entryText(entry, village)).join(" ")}</p>
        {ownSeat !== undefined && winners.length > 0 && (
          <p>
            <b>{hasWon ? t.won : t.lost}</b>
          </p>
        )}
        {hasWon && account.coins > 0 && (
          <p class="small">
            {t.prize} <Payout amount={account.coins} causes={[`deduction:match:${matchId}`]} />
          </p>
        )}
        {feats && <PaidAchievements {...feats} />}
        <div class="row centred">
          <PlayAgain link={link} matchId={matchId} />
          <BackToRoom link={link} />
        </div>
        <ReplayLinks service={DeductionServiceDefinition} game="deduction" id={matchId} />
      </section>
      <section class="panel stack lyc-cast">
        {winners.length > 0 && (
          <Roles
            title={t.winners}
            village={village}
            account={account}
            seats={view.seats.filter(({ seat }) => winners.includes(seat))}
          />
        )}
        <Roles
          title={winners.length > 0 ? t.others : t.everyone}
          village={village}
          account={account}
          seats={view.seats.filter(({ seat }) => !winners.includes(seat))}
        />
      </section>
      <NightByNight village={village} account={account} />
      <section class="panel stack lyc-last-words">
        <h2>{t.chats}</h2>
        <Talk village={village} talk={talk} />
      </section>
    </Screen>
  );
}

function Roles({ title, village, account, seats }: Props & { title: string; seats: readonly SeatView[] }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <ul class="lyc-roles">
        {seats.map(({ seat, card, alive, bot }) => {
          const dealt = account.dealt[seat];
          if (!card) return null;
          const details = [
            pseudoName(card.pseudo),
            alive ? t.survived : t.died,
            dealt && dealt !== card.role && t.dealt(roleName(dealt)),
            account.ending?.winners.includes(seat) && bot && t.unpaid,
          ];
          return (
            <li key={seat} data-camp={card.camp} class="lyc-role">
              <Portrait face={village.face(seat)} />
              <Medal card={card} />
              <p class="small">
                <b>{village.author({ seat })}</b>
                <span class="lyc-camp">
                  {cardName(card)} · {campName(card.camp)}
                </span>
                <span class="muted">{details.filter(Boolean).join(" · ")}</span>
              </p>
            </li>
          );
        })}
      </ul>
    </>
  );
}
