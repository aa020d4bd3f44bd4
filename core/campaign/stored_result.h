// A result as the campaign keeps it. It is in three parts, so that an export reads only what it prints.
#pragma once

#include "core/generators/result.h"

namespace outrider {

struct StoredResult {
    QByteArray cards;   // CBOR: the cards, and what heads them.
    QByteArray values;  // JSON: the flat values, which the JSON export copies as they are.
    QByteArray working; // Compressed CBOR: the request and the field tree.
};

StoredResult toStored(const Result& result);

// A part that is empty is left at its defaults. Throws Refusal for a damaged part.
Result fromStored(const StoredResult& stored);

} // namespace outrider
