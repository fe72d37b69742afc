"""The routes that a browser asks for by itself."""

from django.urls import path

from tournaments.web.offline import manifest, service_worker

anywhere = [
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("service-worker.js", service_worker.script, name="service-worker"),
    path("offline/", service_worker.no_connection, name="no-connection"),
    path("offline/files.json", service_worker.files, name="offline-files"),
]
