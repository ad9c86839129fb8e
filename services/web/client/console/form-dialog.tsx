import type { ComponentChildren, JSX } from "preact";
import { Button, Dialog, Form, Problem, words } from "#kit";

interface FormDialogProps {
  readonly title: string;
  /** What the button says, when the title does not say it. */
  readonly action?: string;
  readonly danger?: boolean;
  readonly pending: boolean;
  readonly problem: string | false | undefined;
  readonly children: ComponentChildren;
  onSubmit(text: (name: string) => string): void;
  onClose(): void;
}

export function FormDialog(props: FormDialogProps): JSX.Element {
  const { title, action = title, danger, pending, problem, children, onSubmit, onClose } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={onSubmit}>
        {children}
        <Problem>{problem}</Problem>
        <div class="dialog-actions">
          <Button onClick={onClose}>{words.cancel}</Button>
          <Button type="submit" kind={danger ? "danger" : "primary"} pending={pending}>
            {action}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
