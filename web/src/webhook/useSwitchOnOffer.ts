import { WebhookUpdateDocument } from "../api/generated";
import { type ActionOptions, useAction } from "../api/useAction";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";

/** Returns the options for a mutation that sends something. If the webhook is off, they offer to switch it on first. */
export function useSwitchOnOffer(webhookId: string): ActionOptions<{ id: string }> {
  const [update] = useAction(WebhookUpdateDocument);
  async function offer(why: string): Promise<unknown> {
    return (
      (await askToConfirm(why, t.webhook.switchOnAndSend)) && update({ id: webhookId, input: { isEnabled: true } })
    );
  }
  return {
    recover: ({ code, message }, variables) =>
      code === "CONFLICT" ? offer(message).then((isOn) => (isOn ? variables : null)) : undefined,
  };
}
