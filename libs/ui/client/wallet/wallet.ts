import { WalletServiceDefinition } from "@orrery/protocol/wallet/v1/wallet";
import { connect, defineMessages } from "#kit";

const refusals = defineMessages({
  en: {
    not_enough_coins: "You do not have enough coins for this yet.",
    already_owned: "You already own this.",
    item_not_found: "The shop no longer sells this.",
  },
  fr: {
    not_enough_coins: "Vous n’avez pas encore assez de pièces.",
    already_owned: "Vous possédez déjà cet objet.",
    item_not_found: "La boutique ne vend plus cet objet.",
  },
});

export const wallet = connect(WalletServiceDefinition, refusals);
