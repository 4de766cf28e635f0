import atexit
import os
import shutil
import tempfile

# Set before the real settings load, so that a test never touches a shop's data folder.
os.environ["PARLOR_DATA"] = tempfile.mkdtemp(prefix="parlor-test-")
atexit.register(shutil.rmtree, os.environ["PARLOR_DATA"], ignore_errors=True)

from parlor.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Or whitenoise reads every static file's details again for each test client.
WHITENOISE_AUTOREFRESH = True
