// The service worker.

import "./offline";
import "./push";
