// The commands of outrider-cli. Each returns its exit code, and can throw Misuse or Refusal.
#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace outrider::cli {

int roll(const Arguments& arguments);
int odds(const Arguments& arguments);
int simulate(const Arguments& arguments);
int list(const Arguments& arguments);
int check(const Arguments& arguments);
int importTables(const Arguments& arguments);
int travel(const Arguments& arguments);
int exportMap(const Arguments& arguments);
int exportLog(const Arguments& arguments);
int exportTable(const Arguments& arguments);

} // namespace outrider::cli
