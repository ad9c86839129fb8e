import { PASSWORD } from "@orrery/e2e/browser/helpers/player.ts";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { StudioServiceDefinition as Studio } from "@orrery/protocol/territory/v1/studio";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { upload } from "@orrery/sdk";
import { connect } from "@orrery/testkit/players";
import { finish, outline } from "../hunt.ts";

/** The quickest honest way to an artifact: publish a hamlet of one-question quizzes that hides it, and finish them. */
export async function winTheEye(url: string, token: string): Promise<void> {
  await connect(url, token).call(Identity, "addPassword", { username: "photographer", password: PASSWORD });
  // A socket that is already open learns of the password only at its next check.
  const client = connect(url, token);
  const { worldId } = await client.call(Studio, "createWorld", { name: "Hamlet" });
  const edit = (method, request = {}) => client.call(Studio, method, { worldId, ...request });
  const uploadId = await upload(Buffer.from(outline("Hamlet")), (part) => client.call(Studio, "uploadFile", { part }));
  await edit("setOutline", { uploadId, fileName: "hamlet.geojson", resolution: 7 });
  const [text, ...choices] = ["Ready?", "Yes", "No"].map((original) => ({ original }));
  await edit("saveQuestion", { question: { text, choices, correctChoices: [0] } });
  const [site, ...others] = (await edit("getDraftMap")).chart.cells;
  const fragments = others.slice(0, 3).map(({ cellId }) => ({ cellId }));
  const plan = {
    quizOnly: true,
    startCellIds: others.map(({ cellId }) => cellId),
    artifacts: [{ artifact: Artifact.EYE, siteCellId: site.cellId, fragments }],
  };
  await edit("editDraft", { plan, planFields: Object.keys(plan) });
  await edit("publishWorld");
  for (const { cellId } of [...others, site]) {
    const { attempt } = await client.call(Territory, "startAttempt", { worldId, cellId, difficulty: Difficulty.EASY });
    await finish(client, worldId, attempt, "Yes");
  }
}
