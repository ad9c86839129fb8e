import type { GetClassResponse } from "@orrery/protocol/territory/v1/class";
import { Visibility } from "@orrery/protocol/territory/v1/studio";
import type { ComponentChildren, JSX } from "preact";
import { Choice, defineMessages, Icon, linkTo } from "#kit";
import { ShareLink } from "#lobby";
import { Vista } from "../art/hex.tsx";
import { AssignmentPanel } from "./class/assignment.tsx";
import { ClassListPanel } from "./class/class-list.tsx";
import { classroom } from "./class/classroom.ts";
import { Pin } from "./class/pin.tsx";
import { ReusePanel } from "./class/reuse.tsx";
import { Switch } from "./controls.tsx";
import { t as common, visibilityNames } from "./messages.ts";
import { studio } from "./studio.ts";
import type { StepProps } from "./use-draft.ts";

const VISIBILITIES = [Visibility.UNLISTED, Visibility.LISTED, Visibility.CLOSED];

const t = defineMessages({
  en: {
    ready: "Your hunt is ready",
    readyAbout:
      "Try it first if you like: a preview pays no coins. Once it is published, only people with its link or PIN can find it, and you can still change it.",
    live: "Invite your players",
    liveAbout: "Or they scan this code, or follow its link.",
    stale: "Players still have the last edition. Publishing your changes keeps everyone’s progress.",
    closed: "This world is closed",
    closedAbout: "The link and the PIN let nobody in until you open it again.",
    staleClosed: "Your changes are not published. Publishing them keeps everyone’s progress.",
    who: "Who can play",
    names: "Show names on the leaderboards",
    namesHint:
      "Anyone who gets the link and passes a cell will see them. Otherwise only you do, and players see ranks and scores.",
    meanings: {
      [Visibility.UNSPECIFIED]: "",
      [Visibility.UNLISTED]: "Only people who have the link or the PIN.",
      [Visibility.LISTED]: "Everyone on this server sees it in the list of worlds.",
      [Visibility.CLOSED]: "Nobody, until you open it again. All progress is kept.",
    },
  },
  fr: {
    ready: "Votre chasse est prête",
    readyAbout:
      "Essayez-la d’abord si vous voulez : un essai ne rapporte aucune pièce. Une fois publiée, il faut son lien ou son PIN pour la trouver, et vous pouvez encore la modifier.",
    live: "Invitez vos joueurs",
    liveAbout: "On peut aussi scanner ce code, ou suivre son lien.",
    stale: "Les joueurs ont encore la version précédente. La mise à jour conserve toutes les progressions.",
    closed: "Ce monde est fermé",
    closedAbout: "Le lien et le PIN ne laissent entrer personne avant sa réouverture.",
    staleClosed: "Vos modifications ne sont pas publiées. La mise à jour conserve toutes les progressions.",
    who: "Qui peut jouer",
    names: "Afficher les noms dans les classements",
    namesHint:
      "Quiconque reçoit le lien et réussit une case les verra. Sinon, ils ne sont visibles que de vous, et les autres voient les rangs et les scores.",
    meanings: {
      [Visibility.UNSPECIFIED]: "",
      [Visibility.UNLISTED]: "Seulement les personnes qui ont le lien ou le PIN.",
      [Visibility.LISTED]: "Tout le monde sur ce serveur le voit dans la liste des mondes.",
      [Visibility.CLOSED]: "Personne, jusqu’à sa réouverture. Les progressions sont conservées.",
    },
  },
});

interface Props extends StepProps {
  readonly publishButton: ComponentChildren;
}

function Invitation({ draft, publishButton, group }: Props & { group: GetClassResponse | undefined }): JSX.Element {
  const { worldId, world, publicUrl } = draft;
  const setting = studio.useCommand("setVisibility");
  const visibility = setting.request?.visibility ?? world.visibility;
  const isClosed = world.visibility === Visibility.CLOSED;
  const naming = studio.useCommand("setNamesHidden");
  if (!draft.isPublished) {
    return (
      <section class="studio-column studio-banner panel">
        <Vista seed={worldId} isRealPlace />
        <h2>{t.ready}</h2>
        <p class="eyebrow">{common.size(world.cellCount, world.questionCount)}</p>
        <p class="muted">{t.readyAbout}</p>
        {publishButton}
      </section>
    );
  }
  return (
    <section class="studio-column panel">
      <h2>{isClosed ? t.closed : t.live}</h2>
      {group && <Pin worldId={worldId} group={group} publicUrl={publicUrl} />}
      <ShareLink url={linkTo(`/join/${worldId}`, publicUrl)}>
        <p class="muted">{isClosed ? t.closedAbout : t.liveAbout}</p>
      </ShareLink>
      <div class="studio-group stack">
        <Choice
          label={t.who}
          value={visibility}
          options={VISIBILITIES.map((value) => ({ value, label: visibilityNames[value] }))}
          onChange={(value) => setting.run({ worldId, visibility: value })}
        />
        <p class="small muted">{t.meanings[visibility]}</p>
        <Switch
          label={t.names}
          hint={t.namesHint}
          value={!(naming.request?.namesHidden ?? world.namesHidden)}
          onChange={(isShown) => naming.run({ worldId, namesHidden: !isShown })}
        />
      </div>
      {world.hasChanges && (
        <p class="small">
          <Icon name="clock" /> {isClosed ? t.staleClosed : t.stale}
        </p>
      )}
    </section>
  );
}

export function ShareStep(props: Props): JSX.Element {
  const { worldId } = props.draft;
  const group = classroom.useView("getClass", { worldId }).value;
  return (
    <div class="studio-split">
      <Invitation {...props} group={group} />
      <div class="stack">
        {group && <AssignmentPanel worldId={worldId} group={group} />}
        {group && <ClassListPanel worldId={worldId} group={group} />}
        <ReusePanel draft={props.draft} />
      </div>
    </div>
  );
}
