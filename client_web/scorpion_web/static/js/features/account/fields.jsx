import { t } from "../../platform/text/text.js";
import { Link } from "../../platform/ui/controls.jsx";
import { TextField } from "../../platform/ui/fields.jsx";

/** @typedef {(props: Record<string, unknown>) => import("preact").VNode} Field Its properties go to the `TextField`. */

/** @type {Field} */
export const NameField = (props) => (
  <TextField
    label={t("account-name")}
    name="name"
    autocomplete="username"
    autocapitalize="none"
    spellcheck={false}
    dir="auto"
    {...props}
  />
);

/** @type {Field} */
export const PasswordField = (props) => (
  <TextField
    label={t("account-password")}
    name="password"
    type="password"
    autocomplete="current-password"
    {...props}
  />
);

/** @type {Field} */
export const NewPasswordField = (props) => (
  <PasswordField autocomplete="new-password" minLength={8} help={t("account-password-help")} {...props} />
);

/** @param {{next?: string}} props */
export const ForgotLink = ({ next = "/account" }) => (
  <Link href={`/account?recover&${new URLSearchParams({ next })}`} look="quiet">
    {t("account-forgot")}
  </Link>
);
