import type { JSX } from "preact";
import { circle } from "#friends/circle.ts";
import { Icon, type IconName, LinkButton, Notice, profile, Screen, words } from "#kit";
import type { ScreenLoader } from "#kit/game.ts";
import { Festivals } from "../wallet/festivals.tsx";
import { Emblem } from "./emblem.tsx";
import { Extra } from "./extra.tsx";
import { games } from "./games.ts";
import "./home.css";
import { t } from "./messages.ts";

const ownRooms: ScreenLoader = () => import("#lobby/own-rooms.tsx");
const join: ScreenLoader = () => import("#lobby/home-join.tsx");

const hasGames = games.some(({ tile }) => tile);

export function Home(): JSX.Element {
  return (
    <Screen title={words.home} hideTitle class="home">
      <div class="home-hero">
        <div>
          <p class="home-greeting">
            <span>{t.greeting}</span> <bdi>{profile.value?.displayName}</bdi>
          </p>
          {hasGames && <p class="muted">{t.invitation}</p>}
        </div>
        <Emblem />
      </div>
      <Festivals />
      <section class="home-resume">
        <h2 id="home-resume" class="eyebrow">
          {t.resume}
        </h2>
        <ul class="home-resume-cards" aria-labelledby="home-resume">
          <Extra load={ownRooms} />
          {games.map(({ name, resume }) => (
            <Extra key={name} load={resume} />
          ))}
        </ul>
      </section>
      <div class="home-now">
        {games.map(({ name, today }) => (
          <Extra key={name} load={today} />
        ))}
        {games.some(({ room }) => room) && <Extra load={join} />}
      </div>
      {!hasGames && <Notice text={t.noGames} />}
      <ul class="home-games" aria-label={t.games}>
        {games.map((game) => (
          <GameTile key={game.name} {...game} />
        ))}
      </ul>
      <div class="home-errands">
        {games.some(({ room }) => room) && <FriendsErrand />}
        <Errand href="/profile" icon="trophy" title={t.profile} about={t.profileAbout} />
        <Errand href="/shop" icon="bag" title={t.shop} about={t.shopAbout} />
        {profile.value?.username ? (
          <Errand href="/wallet" icon="book" title={t.history} about={t.historyAbout} />
        ) : (
          <Errand href="/account" icon="key" title={t.keep} about={t.keepAbout} />
        )}
      </div>
    </Screen>
  );
}

function GameTile({ name, tile, rules }: (typeof games)[number]): JSX.Element | null {
  if (!tile) return null;
  return (
    <li class="game-tile">
      <div class="game-tile-card panel">
        <img src={tile.art} alt="" width="480" height="300" />
        <div class="game-tile-text">
          <p class="eyebrow">{tile.text.players}</p>
          <h2>{tile.text.title}</h2>
          <p class="muted">{tile.text.tagline}</p>
          <div class="row">
            <LinkButton kind="primary" href={`/${name}`} label={`${words.play} · ${tile.text.title}`}>
              {words.play}
            </LinkButton>
            {rules && <LinkButton href={`/rules/${name}`} icon="help" label={t.rulesOf(tile.text.title)} />}
          </div>
        </div>
      </div>
    </li>
  );
}

function FriendsErrand(): JSX.Element | null {
  const { switches, friends = [], askerIds = [], blockedIds = [] } = circle.value ?? {};
  if (switches?.friends === false) {
    return blockedIds.length > 0 ? (
      <Errand href="/friends" icon="people" title={t.blocked} about={t.blockedAbout} />
    ) : null;
  }
  const online = friends.filter(({ isOnline }) => isOnline).length;
  const news = [online > 0 && t.friendsOnline(online), askerIds.length > 0 && t.friendRequests(askerIds.length)];
  return (
    <Errand
      href="/friends"
      icon="people"
      title={t.friends}
      about={news.filter(Boolean).join(" · ") || t.friendsAbout}
    />
  );
}

function Errand(props: { href: string; icon: IconName; title: string; about: string }): JSX.Element {
  return (
    <a class="errand" href={props.href}>
      <Icon name={props.icon} />
      <span>
        <strong>{props.title}</strong> <span class="small muted">{props.about}</span>
      </span>
      <Icon name="next" />
    </a>
  );
}
