#include "core/generators/request.h"

#include <QRandomGenerator>

namespace outrider {

Key freshSeed() {
    return QRandomGenerator::global()->generate64();
}

} // namespace outrider
