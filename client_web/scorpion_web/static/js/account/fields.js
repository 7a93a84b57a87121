import { NAME_NOTICE } from "../text/privacy.js";
import { link } from "../ui/controls.js";
import { textField } from "../ui/fields.js";

/** @param {string} label @param {string} [value] @param {string} [help] */
export const nameField = (label, value, help) =>
  textField(
    label,
    {
      name: "name",
      value,
      autocomplete: "username",
      autocapitalize: "none",
      spellcheck: "false",
      dir: "auto",
    },
    help,
  );

/** @param {string} label @param {string} [value] */
export const newNameField = (label, value) => nameField(label, value, NAME_NOTICE);

/** @param {string} label @param {string} name */
export const currentPasswordField = (label, name) =>
  textField(label, { name, type: "password", autocomplete: "current-password" });

/** For wherever a member who is signed in is asked for their password. */
export const forgotLink = () => link("/account?recover&next=/account", "Forgot password?", "quiet");

/** @param {string} label @param {string} name */
export const newPasswordField = (label, name) =>
  textField(
    label,
    { name, type: "password", autocomplete: "new-password", minlength: 8 },
    "At least 8 characters.",
  );
