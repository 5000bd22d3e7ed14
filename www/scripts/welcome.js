// Sends the site's root to the home page in the reader's language.
location.replace(`${navigator.language.startsWith("fr") ? "fr" : "en"}/index.html`);
