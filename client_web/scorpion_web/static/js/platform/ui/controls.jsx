/** Buttons, and links that look like them. */

import { explain } from "../net/refusal.js";
import { toast } from "./announce.js";
import { useTask } from "./hooks.js";
import { PATHS } from "./icon-paths.js";

/**
 * @import { AnchorHTMLAttributes, ButtonHTMLAttributes, ComponentChildren as Children } from "preact"
 * @import { IconName } from "./icon-paths.js"
 * @typedef {{look?: string | false, icon?: IconName}} Looks `look` is any of primary, danger, quiet and small.
 * @typedef {Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon"> & {onPress: () => unknown, icon?: IconName, off?: boolean}} Press
 */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) => (
  <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

/**
 * A bare button that, while its task is under way, looks busy and ignores presses. A failure is shown as a toast.
 * One that is `off` keeps the focus, as a disabled one would not.
 * @param {Press} props
 */
export function Pressable({ onPress, icon, off, children, ...rest }) {
  const { busy, run } = useTask((error) => toast(explain(error)));
  return (
    <button
      type="button"
      aria-busy={busy || undefined}
      aria-disabled={off}
      onClick={() => off || run(onPress)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** @param {Press & Looks} props */
export const Button = ({ look, ...rest }) => <Pressable class={`button ${look || ""}`} {...rest} />;

/** @param {Press & {label: string}} props */
export const IconButton = ({ label, ...rest }) => (
  <Pressable class="icon-button" aria-label={label} title={label} {...rest} />
);

/** @param {Looks & Pick<AnchorHTMLAttributes<HTMLAnchorElement>, "download" | "aria-label" | "children"> & {href: string}} props */
export const Link = ({ look, icon, href, children, ...rest }) => (
  <a class={`button ${look || ""}`} href={href} {...rest}>
    {icon && <Icon name={icon} />}
    {children}
  </a>
);

/** A link if the step is an address, and a button if it is a task. @param {Looks & {step: string | (() => unknown), children: Children}} props */
export const Step = ({ step, ...rest }) =>
  typeof step === "string" ? <Link href={step} {...rest} /> : <Button onPress={step} {...rest} />;

/** A row of links: each one's text, address, and whether it is the current view. @param {{label: string, entries: [Children, string, boolean][]}} props */
export const Tabs = ({ label, entries }) => (
  <nav class="segments" aria-label={label}>
    {entries.map(([text, href, current]) => (
      <a href={href} aria-current={current || undefined}>
        {text}
      </a>
    ))}
  </nav>
);

/** @param {{children: Children}} props */
export const Actions = ({ children }) => <div class="actions">{children}</div>;
