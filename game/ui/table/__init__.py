"""The card table that several scenes share: layout, sprites, selection and drawing."""
