import { ScalarType } from "@bufbuild/protobuf";
import { StartupError } from "@orrery/process";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import { SettingField, type SettingsForm } from "@orrery/protocol/platform/v1/rooms";
import type { GameSettings } from "./rules/turns/game.ts";
import { shownOf, type Values } from "./rules/turns/settings.ts";

/** The switches and enums of a game's settings, and the `uint32` fields that have a range, in the contract's order. */
export function formOf(settings: GameSettings<Values>): SettingsForm {
  const { message, defaults = {}, ranges = {} } = settings;
  const unset = message.fromPartial({} as never);
  const described = loadDescriptors().getMessage(message.$type)?.fields ?? [];
  const fields = described.flatMap((field): Partial<SettingField>[] => {
    const { localName: name, number } = field;
    const [usual, range] = [defaults[name], ranges[name]];
    if (field.fieldKind === "enum") {
      const options = field.enum.values.filter((value) => value.number > 0);
      return [{ name, number, options, usual: options.find((value) => value.name === usual)?.number ?? 0 }];
    }
    if (field.fieldKind !== "scalar") return [];
    const isSwitch = field.scalar === ScalarType.BOOL;
    if (!isSwitch && !(range && field.scalar === ScalarType.UINT32)) return [];
    if (usual && !range?.min && unset[name] !== undefined) {
      throw new StartupError(
        `Make ${message.$type}.${field.name} optional, or a host could never turn off its default`,
      );
    }
    return [{ name, number, isSwitch, usual: Number(usual ?? 0), ...range }];
  });
  const shown = shownOf(settings);
  const isSecret = ({ name = "" }): boolean => typeof shown === "function" && !(name in shown(unset));
  return { fields: fields.map((field) => SettingField.fromPartial({ ...field, isSecret: isSecret(field) })) };
}
