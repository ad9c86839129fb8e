import { CredentialServiceDefinition } from "@orrery/protocol/identity/v1/credentials";
import { DirectoryServiceDefinition } from "@orrery/protocol/identity/v1/directory";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { PushServiceDefinition } from "@orrery/protocol/identity/v1/push";
import { runService } from "@orrery/runtime";
import { credentialHandlers } from "./handlers/credentials/handlers.ts";
import { forgetOldMoveCodes } from "./handlers/credentials/move-codes.ts";
import { forgetOldTickets } from "./handlers/credentials/tickets.ts";
import { Erasure } from "./handlers/erasure.ts";
import { exportAccount } from "./handlers/export.ts";
import { expireGuests } from "./handlers/guest-expiry.ts";
import { directoryHandlers, identityHandlers } from "./handlers/identity.ts";
import { forgetOldAttempts } from "./handlers/passwords.ts";
import { Profiles } from "./handlers/profiles.ts";
import { pushHandlers } from "./handlers/push/handlers.ts";
import { addReactions } from "./handlers/reactions.ts";
import { forgetOldRetries } from "./handlers/sign-in.ts";
import { type Identity, migrations } from "./handlers/tables.ts";
import { identityEvents, player } from "./rules/player.ts";

await runService({
  name: "identity",
  events: identityEvents,
  publicEvents: ["PlayerBanned", "PlayerUnbanned", "PlayerErased"],
  migrations,
  setUp(service: Identity) {
    const { db } = service;
    const players = service.streams({ kind: "player", rules: player });
    const profiles = new Profiles(service, players);
    const erasure = new Erasure(service, players);
    expireGuests(service, erasure);
    service.personalData.add("account", { export: (playerId) => exportAccount(db, players, playerId) });
    addReactions(service, players, profiles);
    service.every(60_000, "Forgetting old sign-ins", async () => {
      await forgetOldRetries(service);
      await forgetOldAttempts(service);
      await forgetOldTickets(db);
      await forgetOldMoveCodes(db);
    });

    service.serve(CredentialServiceDefinition, credentialHandlers(service, players));
    service.serve(DirectoryServiceDefinition, directoryHandlers(service, players));
    service.serve(IdentityServiceDefinition, identityHandlers(service, players, profiles, erasure));
    service.serve(PushServiceDefinition, pushHandlers(service));
  },
});
