// The service worker.

import "./offline";
import "./push";
import "./subscription";
