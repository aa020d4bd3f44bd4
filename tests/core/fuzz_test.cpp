// A moment of what `./dev fuzz` does for minutes, and each input that it has found a fault with.

#include "tests/core/support.h"
#include "tests/fuzz/targets.h"

namespace outrider::testing {

namespace {

TEST(Fuzz, SeedsThatAreCutSplicedAndGarbledBreakNoParser) {
    for (const FuzzTarget& target : fuzzTargets()) {
        for (Key round = 0; round < 600; ++round) {
            Roller random(round);
            const auto below = [&](std::size_t bound) {
                return random.below(static_cast<std::uint32_t>(bound));
            };
            std::string input = target.seeds[below(target.seeds.size())];
            for (auto edits = below(4); edits > 0; --edits) {
                const std::string& other = target.seeds[below(target.seeds.size())];
                const std::size_t at = below(input.size() + 1);
                const std::size_t cut = below(6);
                const std::size_t from = below(other.size());
                input.replace(at, cut, other.substr(from, below(8)));
            }
            EXPECT_NO_THROW(target.run(input)) << target.name << ": " << input;
        }
    }
}

TEST(Fuzz, LinesThatMeanSomethingElseAmongOthersAreParsedAmongThem) {
    const FuzzTarget& edits = *std::ranges::find(fuzzTargets(), std::string("edits"), &FuzzTarget::name);
    for (const char* input : {"a:\n  d: 1^^\n  no colon^\n  e: 2\n",
                              "a:\n    b:\n      1: ^y^z^\n    ,2 [ :p\n q\nc: 1\n", "?\n ^d: 0^."})
        EXPECT_NO_THROW(edits.run(input)) << input;
}

} // namespace

} // namespace outrider::testing
