from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from parlor import background

application = get_wsgi_application()

# Loaded before the thread starts, so that the two do not race to import the same modules.
import_module(settings.ROOT_URLCONF)
background.thread.start()
