// The service worker's part that shows a push. `Payload` in services/messages/notifications.py says
// what one holds.

self.addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  const options = { body, tag, data: url, renotify: true, vibrate: [400, 150, 400, 150, 400] };
  // eslint-disable-next-line no-restricted-properties -- only a browser that has it gets a push
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

async function openPage(path) {
  const pages = await self.clients.matchAll({ type: "window" });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  return open ? open.focus() : self.clients.openWindow(path);
}
