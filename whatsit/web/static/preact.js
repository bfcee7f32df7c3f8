// Preact, with htm's templates. A string is always text, so nothing that users wrote is markup.

export * from "./vendor/htm-preact.js";
