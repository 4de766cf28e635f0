import gc
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from parlor import background

application = get_wsgi_application()

# Loaded before the thread starts, so that the two do not race to import the same modules.
import_module(settings.ROOT_URLCONF)
# What is loaded by now lives for ever. Left to the collector, it costs some request 50 ms now and then.
gc.freeze()
background.thread.start()
