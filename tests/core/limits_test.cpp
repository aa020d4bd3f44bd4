// Each limit, from the command line and within 1 GiB: just below it the program works, and past it is
// refused.

#include "tests/core/support.h"
#include "tests/limits.h"
#include "tests/profile.h"

namespace outrider::testing {

namespace {

TEST(Limits, EachWorksJustBelowAndIsRefusedByNameJustAbove) {
    const Profile profile;
    for (const Limit& limit : limitCases(profile, isLongRun() ? 1 : 0.02)) {
        const CappedRun below = runCapped(limit.below);
        EXPECT_EQ(below.code, 0) << limit.name << ": " << below.errors;
        const CappedRun above = runCapped(limit.above);
        EXPECT_EQ(above.code, 1) << limit.name;
        EXPECT_THAT(above.errors, HasSubstr(limit.words)) << limit.name;
    }
}

} // namespace

} // namespace outrider::testing
