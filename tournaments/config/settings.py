"""Django's settings, from the `TENTO_*` environment variables. See docs/running.md."""

from datetime import timedelta
from zoneinfo import available_timezones

import environ

from tournaments import paths
from tournaments.config.environment import data_folder, stored_secret, variable
from tournaments.config.logs import is_news

DATA_DIR = data_folder(variable("TENTO_DATA_DIR"))
PUBLIC_URL = variable(
    "TENTO_PUBLIC_URL", like="https?://[^/]+/?", example="https://tento.example.org"
).rstrip("/")
REDIS_URL = variable("TENTO_REDIS_URL", like="rediss?://.*", example="redis://localhost")
RATE_LIMIT = int(variable("TENTO_RATE_LIMIT", "5000", like="[0-9]+", example="5000"))
# `tento serve` sets these, for the address in QR codes.
BOUND_HOST, _, _port = variable("TENTO_BOUND", " 8000").partition(" ")
BOUND_PORT = int(_port)

SECRET_KEY = variable("TENTO_SECRET_KEY") or stored_secret(DATA_DIR / "secret-key")
DEBUG = False
ALLOWED_HOSTS = ["*"]  # `addresses.is_own_host` decides, for Django and the live router alike
EXTRA_HOSTS: list[str] = []

INSTALLED_APPS = [
    "tournaments",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "csp",
    "rest_framework",
    "rest_framework.authtoken",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tournaments.config.middleware.speak_the_language",
    "tournaments.config.middleware.guard_the_door",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
ROOT_URLCONF = "tournaments.config.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "django.templatetags.static",
                "django.templatetags.tz",
                "tournaments.templatetags.tento",
            ],
        },
    }
]

if _url := variable(
    "TENTO_DATABASE_URL",
    like="(postgres|postgresql|sqlite)://.*",
    example="postgres://USER:PASSWORD@HOST/NAME",
):
    _database = environ.Env.db_url_config(_url)
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "tento.sqlite3"}
if _database["ENGINE"] == "django.db.backends.sqlite3":
    # With SQLite's defaults, most concurrent writes fail with "database is locked".
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
    }
    _database["CONN_MAX_AGE"] = None
else:
    # Ten request threads, the watchers' reader, and the sweepers. The pool
    # soon gives up reconnecting, so that the next request tries at once and not after a backoff.
    _database["OPTIONS"] = {
        "pool": {"min_size": 1, "max_size": 15, "timeout": 5, "reconnect_timeout": 2},
        **_database.get("OPTIONS", {}),
    }
    _database["CONN_HEALTH_CHECKS"] = True
DATABASES = {"default": _database}
_IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES: dict[str, dict[str, object]] = {
    "default": {"BACKEND": _IN_MEMORY},
    "requests": {"BACKEND": _IN_MEMORY, "LOCATION": "requests"},  # no hand waits for Redis
    "fragments": {"BACKEND": _IN_MEMORY, "LOCATION": "fragments", "OPTIONS": {"MAX_ENTRIES": 3000}},
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 0.2, "socket_connect_timeout": 0.2},
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 3600
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]  # a whole venue shares one address
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https://")
if SESSION_COOKIE_SECURE:
    MIDDLEWARE.insert(0, "tournaments.config.middleware.trust_the_public_scheme")
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT, SECURE_HSTS_SECONDS = True, 180 * 24 * 3600
    # Whether HSTS covers subdomains, or is preloaded, is for the domain's owner to say.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SESSION_COOKIE_AGE = 90 * 24 * 3600
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "tournaments.web.errors.csrf_failure"
SECURE_REFERRER_POLICY = "same-origin"  # "no-referrer" would break the CSRF check
# Over plain http on a LAN browsers ignore this header, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
_MB = 1024 * 1024
BODY_LIMIT = _MB
BODY_LIMITS = {"import": 5 * _MB + 4096, "archives": 64 * _MB}  # by the end of the route's name
DATA_UPLOAD_MAX_MEMORY_SIZE = max(BODY_LIMITS.values())

LANGUAGE_CODE = "pt-br"
LANGUAGES = [("pt-br", "Português"), ("en", "English")]
LANGUAGE_COOKIE_NAME = "language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [paths.LOCALE]
TIME_ZONE = variable("TENTO_TIME_ZONE", "America/Sao_Paulo")
if TIME_ZONE != "America/Sao_Paulo" and TIME_ZONE not in available_timezones():
    raise SystemExit("TENTO_TIME_ZONE is not understood. Write it as: America/Manaus")

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # served from the packages, with no collectstatic step

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["tournaments.api.authentication.ActorAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["tournaments.api.parsing.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "tournaments.api.errors.as_refusal",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Tento",
    "VERSION": "1",
    "DESCRIPTION": "Runs and referees card tournaments. See docs/api.md and docs/record.md.",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"class": "tournaments.config.logs.Discreet"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "discreet", "filters": [is_news]}
    },
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
