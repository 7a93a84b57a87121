import { textField } from "../ui/fields.js";

/** @param {string} label @param {string} [value] */
export const nameField = (label, value) =>
  textField(label, {
    name: "name",
    value,
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
    dir: "auto",
  });

/** @param {string} label @param {string} name */
export const currentPasswordField = (label, name) =>
  textField(label, { name, type: "password", autocomplete: "current-password" });

/** @param {string} label @param {string} name */
export const newPasswordField = (label, name) =>
  textField(
    label,
    { name, type: "password", autocomplete: "new-password", minlength: 8 },
    "At least 8 characters.",
  );
