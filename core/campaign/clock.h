// The day and period of the game, as the campaign keeps them.
#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/cbor_form.h"

namespace outrider {

constexpr const char* clockKey = "clock";

template <class Form>
void describe(Form& form, Moment& moment) {
    form("day", moment.day);
    form("period", moment.period);
}

// A stored period, such as "pre-dawn", in the referee's language.
QString periodName(const std::string& period);

// Throws Refusal.
inline Moment currentMoment(Campaign& campaign) {
    return cbor::parsed<Moment>(orRefuse(campaign.state(clockKey)));
}

} // namespace outrider
