"""Django's settings, from the `TENTO_*` environment variables. See docs/running.md."""

from datetime import timedelta
from urllib.parse import urlsplit
from zoneinfo import available_timezones

import environ
from django.utils.module_loading import import_string

from tournaments.config.environment import count, data_folder, stored_secret, variable
from tournaments.config.logs import is_news
from tournaments.installation import paths
from tournaments.installation.steady_clock import Run

DATA_DIR = data_folder(variable("TENTO_DATA_DIR"))
PUBLIC_URL = variable(
    "TENTO_PUBLIC_URL", like="https?://[^/]+/?", example="https://tento.example.org"
).rstrip("/")
REDIS_URL = variable("TENTO_REDIS_URL", like="rediss?://.*", example="redis://localhost")
RATE_LIMIT = count("TENTO_RATE_LIMIT", 5000)
OPEN_SIGNUP = variable("TENTO_OPEN_SIGNUP", like="[01]", example="1") == "1"
DATA_KEEPER = variable("TENTO_DATA_KEEPER")
EMAIL_URL = variable(
    "TENTO_EMAIL_URL",
    like=r"smtp(s|\+tls|\+ssl)?://.+",
    example="smtp+tls://USER:PASSWORD@HOST:587",
)
DEFAULT_FROM_EMAIL = variable(
    "TENTO_EMAIL_FROM", like=r"[^\r\n]+@[^\r\n]+", example="Tento <tento@example.org>"
) or "tento@" + (urlsplit(PUBLIC_URL).hostname or "localhost")
if EMAIL_URL:
    globals().update(environ.Env.email_url_config(EMAIL_URL), EMAIL_TIMEOUT=10)
PUSH_ORIGINS = (
    variable(
        "TENTO_PUSH_ORIGINS",
        like="https?://[^/, ]+(,https?://[^/, ]+)*",
        example="http://127.0.0.1:9000",
    )
    .replace(",", " ")
    .split()
)
MOST_TOURNAMENTS = count("TENTO_ACCOUNT_TOURNAMENTS", 500)
MOST_ENTRIES = count("TENTO_ACCOUNT_ENTRIES", 50_000)
MOST_UPLOADS = count("TENTO_ACCOUNT_UPLOADS", 200)
MOST_JOBS = count("TENTO_ACCOUNT_JOBS", 4)
# `tento serve` sets these, for the address in QR codes.
BOUND_HOST, _, _port = variable("TENTO_BOUND", " 8000").partition(" ")
BOUND_PORT = int(_port)
RUN = Run.of(variable("TENTO_RUN"))  # and this, to notice when the computer's clock jumps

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
    "allauth",
    "allauth.account",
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
    "tournaments.config.middleware.activate_language",
    "tournaments.config.middleware.refuse_unacceptable_requests",
    "tournaments.config.static_files.ReleaseFiles",
    "tournaments.web.offline.signing_out.announce_signing_out",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "tournaments.config.broken_records.ExplainBrokenRecords",
    "allauth.account.middleware.AccountMiddleware",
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
                "tournaments.web.frame.plain_frame",
            ],
            "builtins": [
                "django.templatetags.static",
                "tournaments.templatetags.remembering",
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
    # Ten request threads, the watchers' readers, and the sweepers. The pool
    # soon gives up reconnecting, so that the next request tries at once and not after a backoff.
    _database["OPTIONS"] = {
        "pool": {
            "min_size": 1,
            "max_size": 15,
            "timeout": 3,
            "reconnect_timeout": 2,
            "max_idle": 30,
            "connection_class": import_string(
                "tournaments.installation.frozen_database.ImpatientConnection"
            ),
        },
        "connect_timeout": 3,
        **_database.get("OPTIONS", {}),
    }
    _database["CONN_HEALTH_CHECKS"] = True
    MIDDLEWARE.insert(
        MIDDLEWARE.index("django.contrib.sessions.middleware.SessionMiddleware"),
        "tournaments.config.frozen_database.refuse_while_frozen",
    )
DATABASES = {"default": _database}
_IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES: dict[str, dict[str, object]] = {
    "default": {"BACKEND": _IN_MEMORY},
    "process": {"BACKEND": _IN_MEMORY, "LOCATION": "process", "OPTIONS": {"MAX_ENTRIES": 5000}},
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "tournaments.config.redis_cache.ForgivingRedisCache",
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
ACCOUNT_ADAPTER = "tournaments.web.accounts.adapter.Adapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "mandatory"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_CHANGE_EMAIL = ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# A whole hall, or a whole mobile network, shares one address.
ACCOUNT_RATE_LIMITS = {
    "signup": "60/m/ip,600/h/ip",
    "reset_password": "60/m/ip,5/h/key",
    "reset_password_from_key": "60/m/ip",
    "confirm_email": "1/30s/key,10/h/key",
}
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]  # a whole venue shares one address
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https://")
if SESSION_COOKIE_SECURE:
    MIDDLEWARE.insert(0, "tournaments.config.https.secure_the_public_address")
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    # Whether HSTS covers subdomains, or is preloaded, is for the domain's owner to say. The
    # middleware above redirects to https, which Django's setting would do at every address.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W008", "security.W021"]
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
LOGO_MEGABYTES = 10
BODY_LIMITS = {  # by the end of the route's name
    "import": 5 * _MB + 4096,
    "logos": LOGO_MEGABYTES * _MB + 4096,
    "archives": 64 * _MB,
    "publications": 16 * _MB,  # packed, and so is the next
    "deliveries": 16 * _MB,
}
BODY_SECONDS_PER_MB, BODY_SECONDS_OF_SILENCE = 60, 20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000  # a page of a list's preview, or every absent entry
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
STORAGES = {"staticfiles": {"BACKEND": "tournaments.config.static_files.ReleaseStorage"}}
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
    # Generated clients name their types after these, so a released name must stay.
    "ENUM_NAME_OVERRIDES": {
        "StateEnum": ["queued", "running", "done", "failed"],
        "MirrorStateEnum": ["arriving", "sending", "outrun", "leaving", "returned", "reclaimed"],
    },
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
