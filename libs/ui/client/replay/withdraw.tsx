import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, toast } from "#kit";
import { t } from "./messages.ts";
import { type ReplayService, useWithdrawal } from "./service.ts";

interface WithdrawProps {
  readonly service: ReplayService;
  readonly id: string;
  onWithdrawn(): void;
}

export function WithdrawButton({ service, id, onWithdrawn }: WithdrawProps): JSX.Element {
  const withdrawal = useWithdrawal(service);
  const [isAsking, setAsking] = useState(false);
  async function withdraw(): Promise<void> {
    if (!(await withdrawal.run({ id }))) return;
    setAsking(false);
    toast(t.withdrawn, "good");
    onWithdrawn();
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t.withdraw}</Button>
      {isAsking && (
        <Confirm
          title={t.withdraw}
          action={t.confirmWithdrawal}
          danger
          pending={withdrawal.pending}
          onConfirm={withdraw}
          onClose={() => setAsking(false)}
        >
          <p>{t.aboutWithdrawal}</p>
        </Confirm>
      )}
    </>
  );
}
