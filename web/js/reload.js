// Under -watch, reloads the page when the site has been rebuilt.
new EventSource("/-/rebuilt").onmessage = () => location.reload();
