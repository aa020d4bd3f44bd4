// The obvious mend for a fault in the referee's tables. A mend is one step of undo, and is not saved until
// they save.
#pragma once

#include "app/models/workspace.h"

namespace outrider {

struct Mend {
    Q_DECLARE_TR_FUNCTIONS(outrider::Mend)

public:
    QString words;
    std::function<Outcome<void>()> apply;
};

// One for each of the draft's problems.
std::vector<std::optional<Mend>> mendsFor(Workspace& workspace, const std::vector<Problem>& problems);

// The item that a place lies in, or the file as a whole.
LibraryItem itemAt(Workspace& workspace, const Place& place);

} // namespace outrider
