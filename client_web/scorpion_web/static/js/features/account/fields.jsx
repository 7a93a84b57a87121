import { link } from "../../platform/old/controls.js";
import { textField } from "../../platform/old/fields.js";
import { NAME_NOTICE } from "../../platform/text/privacy.js";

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
